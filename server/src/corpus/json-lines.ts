import type { BadRow, Place, Row } from "./syntax.ts";
import { countLineEnds, fullText, linesOf, textStart, type CorpusText } from "./text.ts";

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s"[\]{},:]+|[[\]{},]/g;

/** Reads one object a line, or else one JSON value: a list of papers, or a paper spread over lines. */
export function* read(text: CorpusText): Generator<Row | BadRow> {
  const json = /^(?:\[|\{[\r\n])/.test(textStart(text)) ? fullText(text) : "";
  const whole = parsed(json);
  if (Array.isArray(whole)) {
    let [line, counted] = [1, 0];
    for (const [at, { start, end }] of membersOf(json).entries()) {
      [line, counted] = [line + countLineEnds(json.slice(counted, start)), start];
      yield rowOf(whole[at], { line, start, end });
    }
  } else if (whole) yield rowOf(whole, { line: 1, start: 0, end: json.length });
  else {
    for (const { text: object, ...place } of linesOf(text))
      if (object.trim()) yield rowOf(parsed(object), place);
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Where each item of a valid list stands, or each `"key": value` of an object. */
function membersOf(json: string): Omit<Place, "line">[] {
  const members: { start: number; end: number }[] = [];
  let open: (typeof members)[number] | undefined;
  let depth = 0;
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    if (token === "]" || token === "}") depth--;
    if (depth === 0 || (depth === 1 && token === ",")) open = undefined;
    else if (open) open.end = index + token.length;
    else members.push((open = { start: index, end: index + token.length }));
    if (token === "[" || token === "{") depth++;
  }
  return members;
}

function rowOf(value: unknown, place: Place): Row | BadRow {
  const { line } = place;
  if (value === undefined)
    return { line, reason: "is not JSON. Each line must contain one whole object" };
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    return { line, reason: "is not a JSON object. Each line must contain one paper" };
  }
  return { ...place, cells: Object.entries(value) };
}
