/** Datestamps, each `YYYY-MM-DD` or `YYYY-MM-DDThh:mm:ssZ`. Both ends are included. */
export interface Period {
  readonly from?: string;
  readonly until?: string;
}

const DAY = "YYYY-MM-DD".length;
const SECOND = "YYYY-MM-DDThh:mm:ss".length;

const startOf = (date: string): string =>
  date.length > DAY ? `${date.slice(0, SECOND)}Z` : `${date}T00:00:00Z`;
const endOf = (date: string): string => (date.length > DAY ? date : `${date}T23:59:59Z`);

export function isEmpty({ from, until }: Period): boolean {
  return !!from && !!until && startOf(from) > endOf(until);
}

/** What is left of a period once all before `harvestedUntil` has been harvested. */
export function remainingPeriod(
  { from, until }: Period,
  harvestedUntil: string | undefined,
): Period {
  const isLater = harvestedUntil && (!from || startOf(harvestedUntil) > startOf(from));
  return { from: isLater ? harvestedUntil : from, until };
}

/** The protocol needs both dates in the same granularity, and no finer than the repository's. */
export function inGranularity({ from, until }: Period, granularity = ""): Period {
  const hasTime = (text = ""): boolean => text.length > DAY;
  if (hasTime(granularity) && (hasTime(from) || hasTime(until))) {
    return { from: from && startOf(from), until: until && endOf(until) };
  }
  return { from: from?.slice(0, DAY), until: until?.slice(0, DAY) };
}
