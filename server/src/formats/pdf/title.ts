import { hasGap, SIZE_TOLERANCE, startsColumn } from "./blocks.ts";
import type { Line } from "./lines.ts";

/** A title is at least this many times as large as the text after the first lead. */
const MIN_TITLE_SCALE = 1.25;

/** The lines of the title. `leadAt` is the index of the front matter's first lead, if there is one. */
export function titleOf(lines: readonly Line[], leadAt = lines.length): Line[] {
  const lead = lines[leadAt];
  // A lead in the margin may be drawn before the title above it.
  const before = lines.filter(({ text, page, y }, at) => {
    const isJournal = /^journal homepage/.test(lines[at + 1]?.text ?? "");
    const isEarlier = at < leadAt || (page === lead?.page && y > lead.y);
    return isEarlier && !isJournal && /\p{L}{2}/u.test(text);
  });
  const largestOn = (page?: number): Line[] =>
    largestOf(before.filter((line) => line.page === page));
  // Libraries put a cover sheet before the paper. But a long list of authors also moves the lead on.
  const aboveLead = largestOn(lead?.page);
  const textSize = lines[leadAt + 1]?.size ?? Infinity;
  const isTitle = (aboveLead[0]?.size ?? 0) >= MIN_TITLE_SCALE * textSize;
  return isTitle ? aboveLead : largestOn(before[0]?.page);
}

/** The first lines in the largest size. */
function largestOf(lines: readonly Line[]): Line[] {
  const largest = Math.max(...lines.map(({ size }) => size));
  const large = lines.filter(({ size }) => size > largest - SIZE_TOLERANCE);
  // A PDF that was edited may draw the title's next line later.
  const end = large.findIndex((line, at) => {
    const above = large[at - 1];
    const isNext = !above || lines[lines.indexOf(above) + 1] === line;
    return !isNext && (startsColumn(above, line) || hasGap(above, line));
  });
  return end < 0 ? large : large.slice(0, end);
}
