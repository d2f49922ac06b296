import type { Line } from "./lines.ts";

/** Font sizes that differ by less than this many points count as equal. */
export const SIZE_TOLERANCE = 0.45;
/** Baselines that are further apart than this many times the font size have a gap between them. */
const MAX_LEADING = 1.62;
/** The footnotes and notices at the bottom of a first column, which may be as large as the text. */
export const FOOTER =
  /^(?:Permission to make|This work is licensed|Authors?[’']s? (?:addr|Contact)|[∗†‡] ?[A-Z][a-z]|©|Copyright )/;
export const CAPTION = /^(?:Fig(?:ure|\.)|Table) ?\d+[.:]/;

export const startsColumn = (above: Line, line: Line): boolean =>
  line.page > above.page || line.y > above.y;

export const hasGap = (above: Line, line: Line): boolean =>
  !startsColumn(above, line) && above.y - line.y > MAX_LEADING * line.size;

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
export const wordsIn = (block: readonly Line[]): string[] =>
  block.flatMap(({ text }) => text.split(/ |(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/u));

/** The paragraphs of running text: no footnotes, notices, captions, names or addresses. */
export function proseBlocks(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1];
    const joins =
      above && !hasGap(above, line) && Math.abs(above.size - line.size) < SIZE_TOLERANCE;
    if (joins) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  }
  return blocks.filter((block) => {
    const [first] = block;
    if (!first || first.hasFootnoteMark || FOOTER.test(first.text) || CAPTION.test(first.text))
      return false;
    // Most words of a sentence start with a small letter, unlike those of names and addresses.
    const words = wordsIn(block);
    return words.filter((word) => /^[\p{Ll}\p{Lo}]/u.test(word)).length > words.length / 2;
  });
}
