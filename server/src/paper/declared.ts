import type { AcmScheme } from "../taxonomy/taxonomy.ts";
import type { Choice, Declaration, Entry, Paper, Written } from "./paper.ts";
import { descriptorNamed } from "./prose/descriptors.ts";

/** What an entry declares, with ACM's descriptors in ACM's spelling; undefined if it names no concept. */
export function choiceOf({ concept, weight, descriptors }: Entry): Choice | undefined {
  if (!concept) return undefined;
  const spelt = ({ text }: Written): string => descriptorNamed(concept, text)?.label ?? text;
  return {
    concept,
    ...(weight && /^\d+$/.test(weight.text) && { weight: Number(weight.text) }),
    ...(descriptors.length > 0 && { descriptors: descriptors.map(spelt) }),
  };
}

/**
 * The concepts that a paper declares in a scheme, each once. What is printed counts; the XML stands
 * in where nothing is printed, or where a printed entry names no concept.
 */
export function declared(paper: Pick<Paper, "declarations">, scheme: AcmScheme): Choice[] {
  const entriesIn = (form: Declaration["form"]): Entry[] =>
    paper.declarations.flatMap((it) =>
      it.scheme === scheme && it.form === form ? it.entries : [],
    );
  const printed = entriesIn("printed");
  const complete = printed.length > 0 && printed.every(({ concept }) => concept);
  const choices = new Map<string, Choice>();
  for (const entry of complete ? printed : [...printed, ...entriesIn("xml")]) {
    const choice = choiceOf(entry);
    if (!choice) continue;
    const first = choices.get(choice.concept.id) ?? choice;
    const descriptors = [...new Set([...(first.descriptors ?? []), ...(choice.descriptors ?? [])])];
    choices.set(choice.concept.id, descriptors.length > 0 ? { ...first, descriptors } : first);
  }
  return [...choices.values()];
}
