import { addToGroup } from "../groups.ts";
import { memoizeWeakly } from "../memoize.ts";
import { byLabels, labelKey } from "./lookup.ts";
import { areaOf, isDeclarable, type Concept, type Taxonomy } from "./taxonomy.ts";

function trigramsOf(label: string): Set<string> {
  const key = ` ${labelKey(label)} `;
  return new Set(Array.from({ length: key.length - 2 }, (_, at) => key.slice(at, at + 3)));
}

/** A concept's label, or a synonym or descriptor of it. */
interface Name {
  readonly concept: Concept;
  readonly trigrams: number;
  readonly weight: number;
}

/** Below this, two labels share no more than an ending or a short word. */
const MIN_SIMILARITY = 0.4;
const SYNONYM_WEIGHT = 0.9;
/** A cue beats a label that shares one word with the text, and loses to a slip of one letter. */
const CUE_SIMILARITY = 0.85;
/** A concept lists its most typical cues first. */
const LATER_CUE_PENALTY = 0.005;
const SAME_AREA_BONUS = 0.4;
const DEEPER_STEP_BONUS = 0.15;
/** No real label is longer, and the cost of a search grows with the text. */
const MAX_LABEL_LENGTH = 120;

const namesByTrigram = memoizeWeakly((taxonomy: Taxonomy) => {
  const index = new Map<string, Name[]>();
  for (const concept of taxonomy.concepts.filter(isDeclarable)) {
    const { label, synonyms = [], descriptors = [] } = concept;
    for (const text of [label, ...synonyms, ...descriptors.map((it) => it.label)]) {
      const trigrams = trigramsOf(text);
      const name = {
        concept,
        trigrams: trigrams.size,
        weight: text === label ? 1 : SYNONYM_WEIGHT,
      };
      for (const trigram of trigrams) addToGroup(index, trigram, name);
    }
  }
  return index;
});

/** How many steps a concept's id or code shares with a written one, from the left. */
export function sharedSteps({ id }: Concept, code = ""): number {
  const written = code.toLowerCase().match(/\d+|[a-z]/g) ?? [];
  const steps = id.toLowerCase().split(".");
  const differing = steps.findIndex((step, at) => step !== written[at]);
  return differing < 0 ? steps.length : differing;
}

/** How well a text fits a concept, from 0 to 1. */
type Match = readonly [concept: Concept, similarity: number];
type Matcher = (taxonomy: Taxonomy, text: string) => readonly Match[];

const bySpelling: Matcher = (taxonomy, text) => {
  const trigrams = trigramsOf(text);
  const index = namesByTrigram(taxonomy);
  const shared = new Map<Name, number>();
  for (const trigram of trigrams) {
    for (const name of index.get(trigram) ?? []) shared.set(name, (shared.get(name) ?? 0) + 1);
  }
  return [...shared].flatMap(([{ concept, trigrams: size, weight }, common]): Match[] => {
    // Dice's coefficient.
    const similarity = (weight * 2 * common) / (size + trigrams.size);
    return similarity < MIN_SIMILARITY ? [] : [[concept, similarity]];
  });
};

const cueKey = (text: string): string => labelKey(text).replace(/s$/, "");

const matchesByCue = memoizeWeakly((taxonomy: Taxonomy) => {
  const index = new Map<string, Match[]>();
  for (const concept of taxonomy.concepts.filter(isDeclarable)) {
    for (const [at, cue] of (concept.cues ?? []).entries())
      addToGroup(index, cueKey(cue), [concept, CUE_SIMILARITY - at * LATER_CUE_PENALTY]);
  }
  return index;
});

const byCue: Matcher = (taxonomy, text) => matchesByCue(taxonomy).get(cueKey(text)) ?? [];

/**
 * Gives up to `count` concepts for these labels, best first, each by one path. Those near the `code`
 * that was written beside the labels come earlier. Only concepts that a paper should declare: no
 * retired ones, and no areas that have concepts below.
 */
const finder =
  (...matchers: Matcher[]) =>
  (taxonomy: Taxonomy, labels: readonly string[], count: number, code?: string): Concept[] => {
    const text = (labels.at(-1) ?? "").slice(0, MAX_LABEL_LENGTH);
    const [area] = byLabels(taxonomy, labels.slice(0, -1).slice(0, 1)).map(areaOf);
    const matches = matchers.flatMap((match) => match(taxonomy, text));
    const scored = matches.map(([concept, similarity]) => {
      const steps = Math.max(sharedSteps(concept, code), Number(areaOf(concept) === area));
      const bonus = steps > 0 ? SAME_AREA_BONUS + (steps - 1) * DEEPER_STEP_BONUS : 0;
      return { concept, score: similarity + bonus };
    });
    const found = new Map<string, Concept>();
    scored.sort((a, b) => b.score - a.score || a.concept.index - b.concept.index);
    for (const { concept } of scored) if (!found.has(concept.key)) found.set(concept.key, concept);
    return [...found.values()].slice(0, count);
  };

/** The concepts of which the labels may be a misspelling. */
export const speltLike = finder(bySpelling);

/** Those, and the concepts that cover a topic which the scheme does not name, such as "Fuzzing". */
export const nearest = finder(bySpelling, byCue);
