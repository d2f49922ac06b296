/**
 * Finds the entries in a chat model's reply. JSON is asked for, but it comes inside prose, cut short
 * or with wrong quotes, or as a list or a table. So no strict parser would do.
 */
import { END_OF_PROMPT } from "./question.ts";

/** One entry as it was written. Nothing in it has been checked. */
export interface ReplyEntry {
  /** Texts that may be its id or its label, the likeliest first. */
  readonly names: readonly string[];
  readonly weight?: string;
  readonly declare?: string;
  readonly reason?: string;
}

/** In characters, and fifty times a good reply. */
export const LONGEST_REPLY = 50_000;

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,2000}"`;
/** An object with none inside it. One that lacks its closing brace was cut short. */
const FLAT_OBJECT = new RegExp(String.raw`\{(?:${STRING}|[^{}"]){0,2000}\}`, "g");
const FIELD = new RegExp(
  String.raw`(\w{1,20})["']?\s*:\s*(${STRING}|'[^\n]*?'(?=\s*[,}])|[^,}\n]*)`,
  "g",
);
const STRING_ARRAY = new RegExp(String.raw`\[\s*(?:${STRING}\s*(?:,\s*)?){1,100}\]`, "g");
const CCSDESC = /\\ccsdesc(?:\[(\d+)\])?\{([^{}]+)\}/g;
const LIST_ITEM = /^[ \t]*(?:\d{1,2}[.)] |[-*•] |\||(?=\d{8}))(.+)/gm;
/** With the indented lines that belong to it. */
const NUMBERED_ITEM = /^\d{1,2}[.)] .*(?:\r?\n[ \t].*)+/gm;
const TABLE_HEAD = /^\|.*\r?\n\|[-:| ]+$/gm;
/** What stands between the parts of a list item or a table row. */
const SEPARATOR = /[|:()[\]*`"\t]| [-–—] /;
const WEIGHT_CELL = /^(?:weight |relevance )?(500|300|100|high|medium|low)(?: relevance)?,?$/i;

/** The names that models give to each field, the one that was asked for first. */
const KEYS = {
  names: ["id", "concept_id", "code", "label", "concept", "concept_desc", "name", "path", "term"],
  weight: ["weight", "significance", "concept_significance", "relevance"],
  declare: ["declare", "declared", "recommended"],
  reason: ["reason", "why", "rationale", "justification", "explanation"],
};

function unquoted(value: string): string {
  try {
    // A dotted id that lacks its quotes must not be read as a number.
    if (value.startsWith('"')) return JSON.parse(value) as string;
  } catch {
    // It has a backslash that JSON forbids, as LaTeX does.
  }
  return value.trim().replace(/^(["'])(.*)\1$/, "$2");
}

function objectsIn(text: string): ReplyEntry[] {
  // Some chat pages curl the quotes.
  const straight = text.includes('":') ? text : text.replace(/[“”]/g, '"');
  return (straight.match(FLAT_OBJECT) ?? []).flatMap((object) => {
    const fields = new Map<string, string>();
    for (const [, key = "", value = ""] of object.matchAll(FIELD))
      fields.set(key.toLowerCase(), unquoted(value));
    const valuesOf = (keys: string[]): string[] =>
      keys.map((key) => fields.get(key) ?? "").filter((value) => value && value !== "null");
    const names = valuesOf(KEYS.names);
    const [[weight], [declare], [reason]] = [
      valuesOf(KEYS.weight),
      valuesOf(KEYS.declare),
      valuesOf(KEYS.reason),
    ];
    return names.length > 0 ? { names, weight, declare, reason } : [];
  });
}

function stringsIn(text: string): ReplyEntry[] {
  const strings = text.match(STRING_ARRAY)?.at(-1)?.match(new RegExp(STRING, "g")) ?? [];
  return strings.map((name) => ({ names: [unquoted(name)] }));
}

function latexIn(text: string): ReplyEntry[] {
  return [...text.matchAll(CCSDESC)].map(([, weight, name = ""]) => ({ names: [name], weight }));
}

/** Which cell is the label is not known here, so each is offered as a name. */
function listItemsIn(text: string): ReplyEntry[] {
  const body = text
    .replace(TABLE_HEAD, "")
    .replace(NUMBERED_ITEM, (item) => item.replace(/\r?\n[ \t]+(?:[-*•] )?/g, " | "));
  return [...body.matchAll(LIST_ITEM)].flatMap(([, line = ""]) => {
    const cells = line.split(SEPARATOR).map((cell) => cell.trim());
    const weight = cells.map((cell) => WEIGHT_CELL.exec(cell)?.[1]).find(Boolean);
    const names = cells.filter((cell) => /\p{L}|\d{8}/u.test(cell) && !WEIGHT_CELL.test(cell));
    return names.length > 0 ? { names, weight, reason: names.slice(1).at(-1) } : [];
  });
}

/** What follows the question and the model's own thinking, if the text holds those too. */
export function answerPart(reply: string): string {
  return reply.split(END_OF_PROMPT).at(-1)?.split("</think>").at(-1) ?? "";
}

/** Of several fenced blocks the last counts, since a model may correct itself. */
export function entriesIn(text: string): ReplyEntry[] {
  const fenced = text.split(/^[ \t]*```.*/m).filter((_, place) => place % 2 === 1);
  for (const read of [objectsIn, stringsIn, latexIn, listItemsIn]) {
    for (const part of [...fenced.toReversed(), text]) {
      const entries = read(part);
      if (entries.length > 0) return entries;
    }
  }
  return [];
}
