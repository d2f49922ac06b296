import { choiceOf } from "../paper/declared.ts";
import {
  DEFAULT_WEIGHT,
  type Change,
  type Choice,
  type Entry,
  type Paper,
  type Writer,
} from "../paper/paper.ts";
import { isBelow, isDeclarable, type Taxonomy } from "../taxonomy/taxonomy.ts";
import { check, type CheckOptions } from "./check.ts";
import { claimsOf, labelsOf, MEDIUM, WEIGHTS } from "./claims.ts";
import { isProblem, type Fix } from "./finding.ts";
import { choicesOf, whyNoInsertion } from "./insertion.ts";
import { sampleEntries } from "./samples.ts";

/** The paper with a writer whose edits do nothing. The rules then plan their fixes even for a PDF. */
export function forPlanning(paper: Paper): Paper {
  const edit = { ...paper.anchor, end: paper.anchor.start, text: "" };
  const writer: Writer = { declare: () => [edit], revise: () => [edit] };
  return { ...paper, dialect: { ...paper.dialect, writer } };
}

/**
 * What a paper would declare if the best fix of each problem were applied. Suggestions fill the list
 * up to the required number.
 */
export function correctedChoices(paper: Paper, options: CheckOptions): Choice[] {
  const { schemes, rankings = {}, require = 0 } = options;
  const { dialect } = paper;
  const problems = check(forPlanning(paper), options).filter(isProblem);
  const { suggestions = [] } = whyNoInsertion(paper, rankings)
    ? {}
    : (rankings[dialect.scheme] ?? {});
  const suggested = choicesOf(suggestions, dialect.scheme, schemes);
  const isSound = ({ kind, changes }: Fix): boolean =>
    kind !== "candidate" ||
    changes.every((change) => isPlausible(change, suggested, schemes[dialect.scheme]));
  const changes = problems.flatMap(({ fixes }) => fixes.find(isSound)?.changes ?? []);
  // A sample that no fix replaces is not the author's either.
  const replaced = new Map<Entry | undefined, Choice | undefined>([
    ...sampleEntries(paper).map((entry) => [entry, undefined] as const),
    ...changes.map(({ remove, add }) => [remove, add && withWeightOf(remove, add, paper)] as const),
  ]);
  const kept = claimsOf(paper.declarations, schemes).flatMap(({ entries, concept }) => {
    const left = entries.findLast((entry) => !replaced.has(entry));
    const own = left && choiceOf({ ...left, concept });
    const weight = own?.weight ?? (dialect.writer && !left?.weight ? DEFAULT_WEIGHT : undefined);
    return (
      entries.map((entry) => replaced.get(entry)).find(Boolean) ?? (own ? { ...own, weight } : [])
    );
  });
  const added = changes.flatMap(({ remove, add }) => (add && !remove ? add : []));

  const chosen = [...kept, ...added].reduce(withChoice, []);
  const isShort = (choices: Choice[]): boolean =>
    choices.filter(({ concept }) => concept.scheme !== "terms").length < Math.max(require, 1);
  return suggested.reduce(
    (choices, choice) => (isShort(choices) ? withChoice(choices, choice) : choices),
    chosen,
  );
}

/**
 * The nearest label to a made-up one may be far off. It must be suggested, or be the author's words, or
 * be the only label that holds them: "Software engineering" does not mean "Software reverse engineering".
 */
function isPlausible(
  { remove, add }: Change,
  suggested: readonly Choice[],
  taxonomy: Taxonomy,
): boolean {
  if (!add || !remove || remove.concept) return true;
  if (suggested.some(({ concept }) => concept.key === add.concept.key)) return true;
  const written = phraseOf(labelsOf(remove).at(-1) ?? "");
  const holders = taxonomy.concepts.filter(({ label }) => phraseOf(label).includes(written));
  return (
    phraseOf(add.concept.label) === written ||
    (holders.length > 0 && holders.every(({ key }) => key === add.concept.key))
  );
}

/** A label's words in lower case, without short ones or the s of a plural. */
function phraseOf(label: string): string {
  const words = label.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words.map((word) => word.replace(/s$/, "")).join(" ");
}

/** A source that gives no weight means the lowest. A page or a record just does not show it. */
function withWeightOf(entry: Entry | undefined, choice: Choice, { dialect }: Paper): Choice {
  return entry && !entry.weight && !dialect.writer ? { ...choice, weight: undefined } : choice;
}

/** Adds a choice, unless the list has it or a narrower one. It replaces any wider one. */
function withChoice(choices: readonly Choice[], choice: Choice): Choice[] {
  const { concept, weight = 0 } = choice;
  // A 1998 code may be repeated with other descriptors.
  const same = choices.find((it) => it.concept === concept);
  if (same && choice.descriptors) {
    const descriptors = [...new Set([...(same.descriptors ?? []), ...choice.descriptors])];
    return choices.map((it) => (it === same ? { ...same, descriptors } : it));
  }
  const isCovered = choices.some(
    (it) => it.concept.key === concept.key || isBelow(it.concept, concept),
  );
  if (isCovered || !isDeclarable(concept)) return [...choices];
  const lacksWeight = concept.scheme === "ccs2012" && !WEIGHTS.includes(weight);
  return [
    ...choices.filter((it) => !isBelow(concept, it.concept)),
    lacksWeight ? { concept, weight: MEDIUM } : choice,
  ];
}
