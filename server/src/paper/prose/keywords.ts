/** The keywords of a printed list. Where semicolons part them, they may hold commas. */
export function splitKeywords(list: string): string[] {
  return list
    .replace(/\.\s*$/, "")
    .split(/[;·•]/.test(list) ? /[;·•]/ : ",")
    .map((keyword) => keyword.trim())
    .filter(Boolean);
}
