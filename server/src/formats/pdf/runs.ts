import type { TextObject } from "./text-objects.ts";

/** Text in one font. Lengths are in points, and `y` is the baseline, which grows upwards. */
export interface Run {
  readonly text: string;
  /** The PDF has a space before it. */
  readonly afterSpace: boolean;
  /** Its PostScript name, or a number if it has none. */
  readonly font: string;
  readonly size: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** In points. A smaller size is that of one pixel of a bitmap font. */
const MIN_SIZE = 1.5;

/** Joins a page's text objects into runs. */
export function runsOf(objects: readonly TextObject[]): Run[] {
  const runs: Run[] = [];
  for (const run of withAccentsFirst(withRealSizes(objects))) {
    const before = runs.at(-1);
    if (before && continues(before, run)) runs[runs.length - 1] = join(before, run);
    else runs.push(run);
  }
  return runs;
}

/** Ghostscript does not state a bitmap font's size, so its tallest glyph stands for it. */
function withRealSizes(objects: readonly TextObject[]): Run[] {
  const heights = new Map<string, number>();
  for (const { font, height } of objects)
    heights.set(font, Math.max(heights.get(font) ?? 0, height));
  return objects.map(({ text, afterSpace, font, size, x, y, width }) =>
    size < MIN_SIZE
      ? { text, afterSpace: false, font, size: heights.get(font) ?? size, x, y, width }
      : { text, afterSpace, font, size, x, y, width },
  );
}

/** PDFium sorts a line's objects from left to right, which can put an accent after its letter. */
function withAccentsFirst(runs: readonly Run[]): Run[] {
  const sorted: Run[] = [];
  for (const run of runs) {
    const letter = sorted.at(-1);
    if (letter && /^[¨´ˆ˜ˇ]$/.test(run.text) && Math.abs(run.x - letter.x) < run.size / 3) {
      sorted.pop();
      sorted.push({ ...run, afterSpace: letter.afterSpace }, { ...letter, afterSpace: false });
    } else sorted.push(run);
  }
  return sorted;
}

/** Word draws a line in pieces of a few letters. */
function continues(before: Run, { font, size, x, y }: Run): boolean {
  const isAlike = font === before.font && Math.abs(size - before.size) < size / 50;
  const isNear = Math.abs(x - before.x - before.width) < size / 2;
  return isAlike && isNear && Math.abs(y - before.y) < size / 20;
}

function join(before: Run, run: Run): Run {
  const space = isSpaceBetween(before, run) ? " " : "";
  return { ...before, text: before.text + space + run.text, width: run.x + run.width - before.x };
}

/** A short step back places an accent or a letter of a logo, and is not a space. */
export function isSpaceBetween(before: Run, run: Run): boolean {
  const gap = run.x - before.x - before.width;
  const size = Math.max(before.size, run.size);
  // A slanted letter reaches into the space after it. But PDFium also sees a space after an exponent.
  const isStated = run.afterSpace && gap > -size / 8 && Math.abs(run.y - before.y) < size / 10;
  return gap > size / 8 || gap <= -size || isStated;
}
