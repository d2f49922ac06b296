import { proseBlocks, wordsIn } from "./blocks.ts";
import type { Line } from "./lines.ts";
import type { FirstPages } from "./pages.ts";

/** Eight inches, in points. */
const MIN_PAGE_HEIGHT = 576;
/** A slide's text is larger than this share of its height. Twelve points on a landscape page are less. */
const MAX_TEXT_SIZE = 1 / 48;
/** A shorter block of text is a label. */
const MIN_BLOCK_WORDS = 7;
/** How many words of running text make a paper: one sentence, or a paragraph on an unusual page. */
const MIN_WORDS = { portrait: 12, other: 40 };
/** Several pages of plots have fewer letters, and the title pages of a thesis have more. */
const MIN_LETTERS = 400;

/** Whether the page is upright and at least as large as a small book. Most figures and slides are not. */
export function isPortraitPage({ width, height }: FirstPages): boolean {
  return height > width && height > MIN_PAGE_HEIGHT;
}

/** Whether the pages hold running text, as a paper of any length does and figures and slides do not. */
export function hasRunningText(pdf: FirstPages, lines: readonly Line[]): boolean {
  if (!isPortraitPage(pdf)) {
    const small = lines.filter(({ page, size }) => page === 0 && size < pdf.height * MAX_TEXT_SIZE);
    return countWords(small) >= MIN_WORDS.other;
  }
  const letters = lines.flatMap(({ text }) => text.match(/\p{L}/gu) ?? []).length;
  return countWords(lines) >= MIN_WORDS.portrait || (pdf.pageCount > 1 && letters >= MIN_LETTERS);
}

function countWords(lines: readonly Line[]): number {
  return proseBlocks(lines)
    .map((block) => wordsIn(block).length)
    .reduce((sum, count) => (count < MIN_BLOCK_WORDS ? sum : sum + count), 0);
}
