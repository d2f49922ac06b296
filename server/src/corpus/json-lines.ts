import { fieldNamed, rowOf, type BadRow, type Row } from "./fields.ts";
import { linesOf, textStart, fullText, type CorpusText } from "./text.ts";

/** Reads one object a line, or else one JSON value: a list of papers, or a paper spread over lines. */
export function* readJsonLines(text: CorpusText): Generator<Row | BadRow> {
  const whole = /^(?:\[|\{[\r\n])/.test(textStart(text)) ? parsed(fullText(text)) : undefined;
  if (whole) {
    for (const value of [whole].flat()) yield readValue(value, 1);
    return;
  }
  let line = 0;
  for (const json of linesOf(text)) {
    line++;
    if (json.trim()) yield readValue(parsed(json), line);
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function readValue(value: unknown, line: number): Row | BadRow {
  if (value === undefined)
    return { line, reason: "is not JSON. Each line must contain one whole object" };
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    return { line, reason: "is not a JSON object. Each line must contain one paper" };
  }
  return rowOf(
    line,
    Object.entries(value).map(([name, part]) => [fieldNamed(name), part]),
  );
}
