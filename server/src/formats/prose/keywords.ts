const outsideBrackets = (marks: string): RegExp => new RegExp(`[${marks}](?![^()]{0,80}\\))`);

/** The keywords of a printed list. If mostly semicolons separate them, they may hold commas. */
export function splitKeywords(list: string): string[] {
  const text = list.replace(/^(?:key ?words|index terms)\s?[:—–-]\s?/i, "");
  const parts = text.split(outsideBrackets(";·•"));
  const commas = text.split(outsideBrackets(",")).length;
  return (parts.length > commas ? parts : text.split(outsideBrackets(",;·•")))
    .map((keyword) => keyword.trim().replace(/^and |(?<!\.\w)\.$/g, ""))
    .filter(Boolean);
}
