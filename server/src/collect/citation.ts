const DOI = /^(?:doi ?: ?|https?:\/\/(?:dx\.)?doi\.org\/|info:doi\/)?(10\.\d{4,9}\/\S+)$/i;

/** The corpus id of the first of these identifiers that is a DOI. */
export function firstDoi(identifiers: readonly string[]): string | undefined {
  const doi = identifiers.map((identifier) => DOI.exec(identifier)?.[1]).find(Boolean);
  return doi && `doi:${doi.toLowerCase()}`;
}

/** Without a version, so that a harvest and an abstract page agree. */
export function arxivId(number: string): string {
  return `arxiv:${number.replace(/^arxiv:|v\d+$/gi, "")}`;
}

/** The earliest year in these dates: later ones are revisions and deposits. */
export function yearOf(dates: readonly string[]): number | undefined {
  const years = dates.flatMap((date) => /\b(?:19|20)\d\d\b/.exec(date)?.[0] ?? []).sort();
  return years[0] ? Number(years[0]) : undefined;
}

/** Dublin Core's `description` also holds comments, page counts and so on, so take the longest. */
export function pickAbstract(descriptions: readonly string[]): string {
  return descriptions.toSorted((a, b) => b.length - a.length)[0] ?? "";
}
