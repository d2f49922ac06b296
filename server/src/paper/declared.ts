import { byLabels, descriptorNamed } from "../taxonomy/lookup.ts";
import type { AcmScheme, Concept, Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Choice, Declaration, Entry, Paper, Written } from "./paper.ts";

/** The concepts that these labels name, as `byLabels` gives them. */
export function namedBy(taxonomy: Taxonomy, labels: readonly Written[]): Concept[] {
  return byLabels(
    taxonomy,
    labels.map(({ text }) => text),
  );
}

export function entriesOf(
  declarations: readonly Declaration[],
  scheme: AcmScheme,
  form?: Declaration["form"],
): Entry[] {
  return declarations
    .filter((declaration) => declaration.scheme === scheme && (!form || declaration.form === form))
    .flatMap(({ entries }) => entries);
}

/** What an entry declares, with ACM's descriptors in ACM's spelling; undefined if it names no concept. */
export function choiceOf({ concept, weight, descriptors }: Entry): Choice | undefined {
  if (!concept) return undefined;
  const spelled = ({ text }: Written): string => descriptorNamed(concept, text)?.label ?? text;
  return {
    concept,
    ...(weight && /^\d+$/.test(weight.text) && { weight: Number(weight.text) }),
    ...(descriptors.length > 0 && { descriptors: descriptors.map(spelled) }),
  };
}

/**
 * The concepts that a paper declares in a scheme, each once. What is printed counts; the XML is
 * used where nothing is printed, or where a printed entry names no concept.
 */
export function declared(
  { declarations }: Pick<Paper, "declarations">,
  scheme: AcmScheme,
): Choice[] {
  const printed = entriesOf(declarations, scheme, "printed");
  const complete = printed.length > 0 && printed.every(({ concept }) => concept);
  const own = declarations.filter(({ hiddenSample }) => !hiddenSample);
  const choices = new Map<string, Choice>();
  for (const entry of complete ? printed : [...printed, ...entriesOf(own, scheme, "xml")]) {
    const choice = choiceOf(entry);
    if (!choice) continue;
    const first = choices.get(choice.concept.id) ?? choice;
    const descriptors = [...new Set([...(first.descriptors ?? []), ...(choice.descriptors ?? [])])];
    choices.set(choice.concept.id, descriptors.length > 0 ? { ...first, descriptors } : first);
  }
  return [...choices.values()];
}
