import { resolve } from "../../taxonomy/lookup.ts";
import type { Concept, Taxonomy } from "../../taxonomy/taxonomy.ts";
import type { Choice, Entry, Written } from "../../paper/paper.ts";
import { descriptorsIn, separateDescriptors } from "./descriptors.ts";
import { asLabel, pieces, slice, trim } from "./passage.ts";

/** `H.2.3`, `H.5.m`, `H5.2` without its first dot, or a letter alone where its label follows in brackets. */
export const CODE =
  /(?<![\p{L}\d.])(?:[A-K]\d(?=\.[\dmM]|\.? {0,4}\[)(?:\.(?:\d{1,2}|[mM])(?![\p{L}\d])){0,2}|[A-Z](?:(?:\. ?(?:\d{1,2}|[mM])(?![\p{L}\d])){1,3}|(?=\.? {0,4}\[)))/gu;
const DASH = /-{2,3}|[—–→]|(?<=\s)-(?=\s)/;

/** Reads `H.2.3 [Database Management]: Languages---query languages; D.3.4 ...`, or codes alone. */
export function readCategories(passage: Written, taxonomy: Taxonomy): Entry[] {
  const codes = [...passage.text.matchAll(CODE)];
  if (codes.length === 0) {
    return pieces(passage, /;|\n {0,8}[-+*]\s/g).map((item) => ({
      span: item.span,
      concept: undefined,
      ...labelsAndDescriptors(item),
    }));
  }
  return codes.map(({ index, 0: code }, at) => {
    const item = trim(slice(passage, index, codes[at + 1]?.index));
    const id = { ...slice(item, 0, code.length), text: code.replace(/(?<=^.)(?=\d)/, ".") };
    const [concept] = resolve(taxonomy, id.text.replaceAll(" ", ""));
    const closes = passage.text[index + item.text.length] === "]";
    const span = { ...item.span, end: item.span.end + Number(closes) };
    return { span, concept, id, ...labelsAndDescriptors(slice(item, code.length), concept) };
  });
}

/** The labels after a code, and the descriptors after them. */
function labelsAndDescriptors(
  text: Written,
  concept?: Concept,
): Pick<Entry, "labels" | "descriptors"> {
  const dash = DASH.exec(text.text);
  const labels = pieces(slice(text, 0, dash?.index), /[[\]:]/g);
  const last = labels.slice(-1).flatMap((label) => descriptorsIn(label, concept));
  const descriptors = dash ? descriptorsIn(slice(text, dash.index + dash[0].length), concept) : [];
  return separateDescriptors(concept, labels.map(asLabel), last, descriptors);
}

export function writeCategory({ concept, descriptors = [] }: Choice, dash = "—"): string {
  const { id, label, parent } = concept;
  const category = parent ? `${id} [${parent.label}]: ${label}` : `${id} [${label}]`;
  return descriptors.length > 0 ? category + dash + descriptors.join(", ") : category;
}
