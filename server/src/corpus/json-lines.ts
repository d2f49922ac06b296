import type { Choice } from "../paper/paper.ts";
import { recordLabels } from "../paper/record.ts";
import type { LabelStyle } from "./label-style.ts";
import type { BadRow, NewLabels, Place, Row, Splice } from "./syntax.ts";
import { countLineEnds, fullText, linesOf, textStart, type CorpusText } from "./text.ts";
import { isObject } from "./values.ts";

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

/** Labels take the form that the file's other records have, or else the one that `read` prints. */
function valueOf(choices: readonly Choice[], { column, nameOf, separator }: LabelStyle): unknown {
  const [sample] = column.samples;
  const names = choices.map(({ concept }) => nameOf(concept));
  if (typeof sample === "string") return names.join(separator);
  const scheme = choices[0]?.concept.scheme;
  const hasObjects = sample === undefined || [sample].flat().some(isObject);
  return hasObjects && (scheme === "ccs2012" || scheme === "ccs1998")
    ? recordLabels(choices)[scheme]
    : names;
}

/** JSON has room for a flag, so its labels carry no mark. */
export function insert(text: string, labels: NewLabels, style: LabelStyle): Splice[] {
  return [...labels].flatMap(([place, choices]) => {
    const members = membersOf(text.slice(place.start, place.end)).map(({ start, end }) => ({
      start: place.start + start,
      end: place.start + end,
    }));
    const first = members[0]?.start ?? place.start;
    const last = members.at(-1)?.end ?? first;
    const indent = text.slice(text.lastIndexOf("{", first) + 1, first);
    const space = /^"[^"]*": /.test(text.slice(first, last)) ? " " : "";
    const values = { [style.column.name]: valueOf(choices, style), modelLabelled: true };
    return Object.entries(values)
      .map(([name, value]) => {
        const key = JSON.stringify(name);
        const member = `${key}:${space}${JSON.stringify(value)}`;
        const old = members.findLast(({ start }) => text.startsWith(key, start));
        if (old) return { ...old, text: member };
        return { start: last, end: last, text: `,${indent || space}${member}` };
      })
      .sort((a, b) => a.start - b.start);
  });
}
