import { leadOf } from "../prose/leads.ts";
import type { Run } from "./pages.ts";
import { commonest, concat, inFont, replace, type Print } from "./print.ts";

export interface Line extends Print {
  readonly page: number;
  readonly y: number;
  /** The size that most of it is set in. */
  readonly size: number;
  /** Whether it opens with a footnote's mark. */
  readonly marked: boolean;
}

/** A margin with this many numbers that count up is a review copy's ruler. */
const SHORTEST_RULER = 5;
/** In points. A title is at the top of its page too, after a cover sheet. */
const SMALLEST_TITLE = 13;
const SIGNS = /^[*∗⋆†‡§¶✉, ]+$/;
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

/** The line numbers of a review copy. */
export function rulerOf(runs: readonly Run[]): Set<Run> {
  const ruler = new Set<Run>();
  const counting = new Map<number, Run[]>();
  for (const run of runs.filter(({ text }) => NUMBER.test(text))) {
    const before = counting.get(Number(run.text) - 1) ?? [];
    const last = before.at(-1);
    const follows = last && Math.abs(last.x - run.x) < run.size && last.y > run.y;
    // A footnote's mark or a section's number must not break the count.
    if (!follows && counting.has(Number(run.text))) continue;
    const count = follows ? [...before.slice(1 - SHORTEST_RULER), run] : [run];
    counting.set(Number(run.text), count);
    if (count.length === SHORTEST_RULER) for (const number of count) ruler.add(number);
  }
  return ruler;
}

/** A page's lines in reading order, without line numbers, footnote marks and the running head. */
export function linesOf(runs: readonly Run[], page: number): Line[] {
  const ruler = rulerOf(runs);
  const rows: Run[][] = [];
  let anchor: Run | undefined;
  for (const run of runs.filter((each) => !ruler.has(each))) {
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

function lineOf(row: readonly Run[], page: number): Line {
  const size = commonest(row.flatMap((run) => Array.from(run.text, () => run.size))) ?? 0;
  const y = row.find((run) => run.size === size)?.y ?? 0;
  const parts: Print[] = [];
  let marked = false;
  for (const [at, run] of row.entries()) {
    const before = row[at - 1];
    if (run.y > y + size / 5 && isMark(run, before)) {
      marked ||= !before;
      continue;
    }
    const gap = before ? run.x - before.x - before.width : 0;
    parts.push(
      inFont((Math.abs(gap) > size / 8 && !kerned(gap, size) ? " " : "") + run.text, run.font),
    );
  }
  const print = replace(
    concat(parts),
    /^\s+|\s{2,}|[ﬀ-ﬆ\uf0b7\uf0ae\uf0e0]|([¨´ˆ˜ˇ]) ?(\p{L})/gu,
    tidy,
  );
  return { ...print, page, y, size, marked };
}

/** A step back is an accent or a logo, unless it is a long one. */
const kerned = (gap: number, size: number): boolean => gap < 0 && gap > -size;

/** A raised number or sign after a word or a stop marks a footnote. After one letter it is math. */
function isMark({ text }: Run, before: Run | undefined): boolean {
  const end = before?.text.slice(-3) ?? ".";
  if (SIGNS.test(text)) return /\p{L}{2}$|\P{L}$/u.test(end);
  return NUMBER.test(text) && /(?:\p{L}{3}|[.,;:?!”"])$/u.test(end);
}

function tidy({ 0: found, 1: accent, 2: letter, index }: RegExpExecArray): string {
  if (accent && letter) return (letter.replace("ı", "i") + (ACCENTS[accent] ?? "")).normalize();
  return found.trim() ? (SYMBOLS[found] ?? found.normalize("NFKC")) : index === 0 ? "" : " ";
}

function withoutRunningHead(lines: readonly Line[]): Line[] {
  const top = Math.max(...lines.map(({ y }) => y));
  const isTop = ({ y, size }: Line): boolean => y > top - size && size < SMALLEST_TITLE;
  const next = Math.max(...lines.filter((line) => !isTop(line)).map(({ y }) => y));
  return lines.filter((line) => !isTop(line) || top - next < 1.8 * line.size || leadOf(line.text));
}
