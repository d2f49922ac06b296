import { CODE, readCategories } from "../formats/prose/categories.ts";
import { commaList, passageOf } from "../formats/prose/passage.ts";
import { labelKey } from "../taxonomy/lookup.ts";
import type { Concept, Taxonomy } from "../taxonomy/taxonomy.ts";
import { matchLabel, type LabelMatch } from "./match-label.ts";

/** One of a paper's labels, as a corpus gave it. */
export interface Label extends LabelMatch {
  readonly written: string;
  readonly weight?: number;
  readonly descriptors?: string[];
}

const WEIGHT = /[([:] ?([135]00)[)\]]?$/;
const CCSDESC = /\\ccsdesc(\[\d+\])?\{([^{}]*)\}/g;
export const LOWER_CASE_CODE = /(?<![\p{L}\d.])[a-k](?=\.(?:\d|m\b))/gu;
/** A spreadsheet's number, whose commas do not separate labels. */
const NUMBER = /^(?:\d{8},\d{1,7}|\d\d?(?:,\d{3})+(?:\.\d+)?|\d,\d+E\+\d+)$/i;

/** Reads a paper's labels: ids, codes or printed labels, one or several to an item. */
export function readLabels(items: readonly string[], taxonomy: Taxonomy): Label[] {
  const labels: Label[] = [];
  for (const item of items.flatMap(withoutCommands)) {
    const last = labels.at(-1);
    const exact = taxonomy.get(item);
    if (exact) labels.push({ written: item, concept: exact });
    else if (last?.descriptors && isDescriptor(item, last.concept)) last.descriptors.push(item);
    else labels.push(...(byCodes(item, taxonomy) ?? byNames(item, taxonomy, last?.concept)));
  }
  return labels;
}

/** Takes the paths and weights out of `\ccsdesc` lines that were pasted from a paper. */
function withoutCommands(item: string): string[] {
  if (!item.startsWith("\\ccsdesc")) return [item];
  return [...item.matchAll(CCSDESC)].map(([, weight = "", path = ""]) => path + weight);
}

function isDescriptor(text: string, concept: Concept | undefined): boolean {
  return !!concept?.descriptors?.some(({ label }) => labelKey(label) === labelKey(text));
}

function byCodes(item: string, taxonomy: Taxonomy): Label[] | undefined {
  if (taxonomy.scheme !== "ccs1998") return undefined;
  const text = item.replace(LOWER_CASE_CODE, (letter) => letter.toUpperCase());
  if (text.search(CODE) < 0) return undefined;
  return readCategories(passageOf(text), taxonomy).map(({ id, concept, descriptors }) => ({
    written: id?.text ?? item,
    concept,
    descriptors: descriptors.map((descriptor) => descriptor.text),
  }));
}

/** Labels contain commas and spaces, so an item is split at these only if the whole is not a label. */
function byNames(item: string, taxonomy: Taxonomy, previous: Concept | undefined): Label[] {
  const read = (written: string): Label => {
    const weight = WEIGHT.exec(written);
    const match = matchLabel(written.slice(0, weight?.index).trim(), taxonomy, previous);
    return { written, ...match, ...(weight && { weight: Number(weight[1]) }) };
  };
  const whole = read(item);
  if (whole.concept || NUMBER.test(item)) return [whole];
  const listed = commaList(passageOf(item), (text) => !!read(text).concept);
  const labels = listed.flatMap(({ text }) => {
    const ids = text.split(" ");
    return ids.every((id) => /\d/.test(id)) ? ids.map(read) : read(text);
  });
  return labels.some(({ concept }) => concept) ? labels : [whole];
}
