import { leadOf } from "../prose/leads.ts";
import { isSpaceBetween, type Run } from "./runs.ts";
import { concat, inFont, replace, slice, type StyledText } from "./styled-text.ts";

export interface Line extends StyledText {
  readonly page: number;
  readonly y: number;
  /** The font size of most of its text. */
  readonly size: number;
  readonly hasFootnoteMark: boolean;
  readonly runs: readonly Run[];
}

/** This many consecutive numbers in a column are a review copy's line numbers. */
const MIN_LINE_NUMBERS = 5;
/** In points. Larger text at the top of a page is a title after a cover sheet, not a running head. */
const MIN_TITLE_SIZE = 13;
const FOOTNOTE_SIGNS = /^[*∗⋆†‡§¶✉, ]+$/;
const NUMBER = /^\d{1,4}$/;
/** TeX's older fonts draw an accent and then its letter. */
const ACCENTS: Readonly<Record<string, string>> = {
  "¨": "\u0308",
  "´": "\u0301",
  ˆ: "\u0302",
  "˜": "\u0303",
  ˇ: "\u030c",
};

/** Word takes its bullets and arrows from the Symbol and Wingdings fonts. */
const SYMBOLS: Readonly<Record<string, string>> = { "\uf0b7": "•", "\uf0ae": "→", "\uf0e0": "→" };
/** Adobe's fonts keep small capitals and old-style digits this far from their ASCII codes. */
const SMALL_CAPITALS = 0xf700;
const UNUSUAL = /[ﬀ-ﬆ\uf0b7\uf0ae\uf0e0\uf730-\uf77a]|([¨´ˆ˜ˇ]) ?(\p{L})/gu;

export function lineNumbersOf(runs: readonly Run[]): Set<Run> {
  const lineNumbers = new Set<Run>();
  const sequences = new Map<number, Run[]>();
  for (const run of runs.filter(({ text }) => NUMBER.test(text))) {
    const before = sequences.get(Number(run.text) - 1) ?? [];
    const last = before.at(-1);
    const follows = last && Math.abs(last.x - run.x) < run.size && last.y > run.y;
    // A footnote's mark or a section's number must not break the sequence.
    if (!follows && sequences.has(Number(run.text))) continue;
    const sequence = follows ? [...before.slice(1 - MIN_LINE_NUMBERS), run] : [run];
    sequences.set(Number(run.text), sequence);
    if (sequence.length === MIN_LINE_NUMBERS)
      for (const number of sequence) lineNumbers.add(number);
  }
  return lineNumbers;
}

/** A page's lines in reading order, without line numbers, footnote marks and the running head. */
export function linesOf(runs: readonly Run[], page: number): Line[] {
  const lineNumbers = lineNumbersOf(runs);
  const rows: Run[][] = [];
  let anchor: Run | undefined;
  for (const run of runs.filter((each) => !lineNumbers.has(each))) {
    if (anchor && Math.abs(run.y - anchor.y) < 0.6 * Math.max(run.size, anchor.size)) {
      rows.at(-1)?.push(run);
      if (run.size > anchor.size) anchor = run;
    } else {
      rows.push([run]);
      anchor = run;
    }
  }
  const lines = rows.map((row) => lineOf(row, page)).filter(({ text }) => /[^\d\s]/.test(text));
  return page === 0 ? lines : withoutRunningHead(lines);
}

/** The rest of a line after its first characters, which may be of another size. */
export function restOf(line: Line, start: number): Line {
  let left = line.text.slice(0, start).replaceAll(" ", "").length;
  const runs = line.runs.filter(({ text }) => (left -= text.replaceAll(" ", "").length) < 0);
  return { ...line, ...slice(line, start), size: mainSizeOf(runs), runs };
}

function lineOf(runs: readonly Run[], page: number): Line {
  const size = mainSizeOf(runs);
  const y = runs.find((run) => run.size === size)?.y ?? 0;
  const parts: StyledText[] = [];
  let hasFootnoteMark = false;
  let before: Run | undefined;
  for (const run of runs) {
    const isSpace = before && parts.length > 0 && isSpaceBetween(before, run);
    if (run.y > y + size / 5 && isFootnoteMark(run, before)) hasFootnoteMark ||= !before;
    else parts.push(inFont(isSpace ? ` ${run.text}` : run.text, run.font));
    before = run;
  }
  return { ...replace(concat(parts), UNUSUAL, usualForm), page, y, size, hasFootnoteMark, runs };
}

function mainSizeOf(runs: readonly Run[]): number {
  const counts = new Map<number, number>();
  for (const { size, text } of runs) counts.set(size, (counts.get(size) ?? 0) + text.length);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/**
 * A raised number or sign after a word or punctuation marks a footnote. After one letter it is math,
 * and a 2 or 3 after a capital is part of a name.
 */
function isFootnoteMark({ text }: Run, before: Run | undefined): boolean {
  const end = before?.text.slice(-3) ?? ".";
  if (FOOTNOTE_SIGNS.test(text)) return /\p{L}{2}$|\P{L}$/u.test(end);
  if (/\p{Lu}[23]$/u.test(end + text)) return false;
  return NUMBER.test(text) && /(?:\p{L}{3}|[.,;:?!”"])$/u.test(end);
}

function usualForm({ 0: found, 1: accent, 2: letter }: RegExpExecArray): string {
  if (accent && letter) return (letter.replace("ı", "i") + (ACCENTS[accent] ?? "")).normalize();
  if (/[\uf730-\uf77a]/.test(found))
    return String.fromCharCode(found.charCodeAt(0) - SMALL_CAPITALS);
  return SYMBOLS[found] ?? found.normalize("NFKC");
}

function withoutRunningHead(lines: readonly Line[]): Line[] {
  const top = Math.max(...lines.map(({ y }) => y));
  const isTop = ({ y, size }: Line): boolean => y > top - size && size < MIN_TITLE_SIZE;
  const next = Math.max(...lines.filter((line) => !isTop(line)).map(({ y }) => y));
  return lines.filter((line) => !isTop(line) || top - next < 1.8 * line.size || leadOf(line.text));
}
