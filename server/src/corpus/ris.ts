import { lineEndOf } from "../paper/edit.ts";
import { withoutHtml } from "./html.ts";
import type { LabelStyle } from "./label-style.ts";
import type { NewLabels, Row, Splice } from "./syntax.ts";
import { linesOf, type CorpusText, type Line } from "./text.ts";
import { markedNames } from "./written.ts";

const TAG = /^\uFEFF?([A-Z][A-Z\d])\s{1,2}[-–](?:\s|$)/;

/** A record runs from `TY` to `ER`, or to the next `TY`. A line with no tag continues the one above. */
export function* read(text: CorpusText): Generator<Row> {
  const lines: Line[] = [];
  for (const line of linesOf(text)) {
    const tag = TAG.exec(line.text)?.[1];
    if (tag === "TY" || tag === "ER") yield* rowOf(lines.splice(0));
    if (tag ? tag !== "ER" : lines.length > 0 && line.text.trim()) lines.push(line);
  }
  yield* rowOf(lines);
}

/** Its place ends with its last value. */
function rowOf(lines: readonly Line[]): Row[] {
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return [];
  const cells: [string, string][] = [];
  for (const { text } of lines) {
    const [lead = "", tag] = TAG.exec(text) ?? [];
    const [above, value] = [cells.at(-1), withoutHtml(text.slice(lead.length))];
    // EndNote lists keywords one a line under a single tag.
    if (tag ?? above?.[0] === "KW") cells.push([tag ?? "KW", value]);
    else if (above) above[1] += `\n${value}`;
  }
  return [{ line: first.line, start: first.start, end: last.end, cells }];
}

/** RIS has no tag for a classification, so each label is a keyword unless the user names a tag. */
export function insert(text: string, labels: NewLabels, style: LabelStyle): Splice[] {
  const { name } = style.column;
  const lead = `${lineEndOf(text)}${name.length === 2 ? name : "KW"}  - `;
  return [...labels].map(([{ end }, choices]) => ({
    start: end,
    end,
    text: lead + markedNames(choices, style).join(lead),
  }));
}
