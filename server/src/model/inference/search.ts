import { distance } from "fastest-levenshtein";
import { addToGroup } from "../../groups.ts";
import { memoizeWeakly, memoize } from "../../memoize.ts";
import { labelKey, resolve } from "../../taxonomy/lookup.ts";
import { displayName, isDeclarable, type Concept, type Taxonomy } from "../../taxonomy/taxonomy.ts";
import { ConceptProbabilities } from "./concept-probabilities.ts";
import { highest, topK } from "../math/top-k.ts";
import type { Language } from "../text/languages.ts";
import type { Classifier, ModelContext } from "../method.ts";
import type { Suggestion } from "../ranking.ts";
import { withoutAccents, wordsOf } from "../text/words.ts";

const MAX_QUERY_LENGTH = 500;
/** The weight of a match on each kind of name. */
const NAME_WEIGHTS = { label: 1, descriptor: 0.9, synonym: 0.85, cue: 0.6 };
const STEMS_ONLY = 0.75;
/** Below this a result is noise, and it is better to say that nothing was found. */
const MIN_SCORE = 0.03;
/** A result that the query does not name needs these shares of the best score and of the highest probability. */
const MIN_SHARE = { score: 0.25, probability: 0.1 };

interface Name {
  readonly concept: Concept;
  readonly text: string;
  readonly kind: keyof typeof NAME_WEIGHTS;
  readonly stems: ReadonlySet<string>;
}

interface Match {
  readonly name: Name;
  /** From 0 to 1. */
  readonly score: number;
}

interface Index {
  readonly byStem: Map<string, Name[]>;
  /** Every word of the names, in lower case, with how often it occurs in them. */
  readonly spellings: Map<string, number>;
}

/** Models of several languages may share one of ACM's trees, and each stems its names differently. */
const indexesOf = memoizeWeakly((taxonomy: Taxonomy) =>
  memoize((language) => indexOf(taxonomy, language as Language)),
);

function indexOf(taxonomy: Taxonomy, language: Language): Index {
  const index: Index = { byStem: new Map(), spellings: new Map() };
  const enter = (concept: Concept, kind: Name["kind"], text: string): void => {
    const words = wordsOf(text.replace(/\(.*?\)/g, ""), language);
    const name = { concept, text, kind, stems: new Set(words.map(({ stem }) => stem)) };
    for (const stem of name.stems) addToGroup(index.byStem, stem, name);
    for (const word of words) {
      const spelling = word.text.toLowerCase();
      const weight = kind === "label" ? 10 : 1;
      index.spellings.set(spelling, (index.spellings.get(spelling) ?? 0) + weight);
    }
  };
  for (const concept of taxonomy.concepts) {
    if (concept.retired || taxonomy.paths(concept.key)[0] !== concept) continue;
    enter(concept, "label", concept.label);
    for (const { label, retired } of concept.descriptors ?? [])
      if (!retired) enter(concept, "descriptor", label);
    for (const synonym of concept.synonyms ?? []) enter(concept, "synonym", synonym);
    for (const cue of concept.cues ?? []) enter(concept, "cue", cue);
  }
  return index;
}

/** The most common known word that starts with this unknown one, or else is one or two edits away. */
function correctSpelling(word: string, { spellings }: Index): string {
  const typed = withoutAccents(word.toLowerCase());
  const maxEdits = typed.length < 5 ? 0 : typed.length < 7 ? 1 : 2;
  const letters = (text: string): string => text.split("").sort().join("");
  let [winner, winningCost] = [word, Infinity];
  for (const [spelling, count] of spellings) {
    let cost = typed.length >= 3 && spelling.startsWith(typed) ? 0 : Infinity;
    if (cost > 0 && Math.abs(spelling.length - typed.length) <= maxEdits) {
      cost = distance(typed, spelling);
      // Two swapped letters are one edit.
      if (cost === 2 && letters(typed) === letters(spelling)) cost = 1;
    }
    if (cost <= maxEdits && cost + 1 / (1 + count) < winningCost)
      [winner, winningCost] = [spelling, cost + 1 / (1 + count)];
  }
  return winner;
}

/** For each concept, its name that the stems match best. */
function matchNames(
  query: string,
  stems: ReadonlySet<string>,
  { byStem }: Index,
): Map<Concept, Match> {
  const matches = new Map<Concept, Match>();
  for (const name of new Set([...stems].flatMap((stem) => byStem.get(stem) ?? []))) {
    const shared = [...stems].filter((stem) => name.stems.has(stem)).length;
    const overlap = (shared / stems.size) ** 2 * Math.sqrt(shared / name.stems.size);
    // Stemming merges words that differ, such as "source code" and "source coding".
    const isVerbatim = overlap === 1 && labelKey(name.text) === labelKey(query);
    const score = NAME_WEIGHTS[name.kind] * overlap * (isVerbatim ? 1 : STEMS_ONLY);
    if (score > (matches.get(name.concept)?.score ?? 0)) matches.set(name.concept, { name, score });
  }
  return matches;
}

/** The concepts with a label or descriptor that holds all of the stems, or with the query as a synonym. */
function namedBy(query: string, stems: ReadonlySet<string>, { byStem }: Index): Concept[] {
  const [first = "", ...rest] = stems;
  const isNamed = (name: Name): boolean =>
    name.kind === "synonym"
      ? labelKey(name.text) === labelKey(query)
      : name.kind !== "cue" && rest.every((stem) => name.stems.has(stem));
  return (byStem.get(first) ?? []).filter(isNamed).map(({ concept }) => concept);
}

/**
 * An id, code or whole label comes first. The rest are ordered by how well one of their names
 * matches, and by the model's probability for the query as a title, which handles a whole sentence.
 * The list ends where neither a name nor the model supports a result.
 */
export function search(
  classifier: Classifier,
  { taxonomy, language }: ModelContext,
  typed: string,
  top: number,
): Suggestion[] {
  const index = indexesOf(taxonomy)(language);
  const query = typed.slice(0, MAX_QUERY_LENGTH).replace(/\p{L}+/gu, (word) => {
    const [known] = wordsOf(word, language);
    return !known || index.byStem.has(known.stem) || classifier.knows?.(word)
      ? word
      : correctSpelling(word, index);
  });
  const named = resolve(taxonomy, typed.slice(0, MAX_QUERY_LENGTH));
  const stems = new Set(wordsOf(query, language).map(({ stem }) => stem));
  const matches = matchNames(query, stems, index);
  const prediction = classifier.predict({ title: query, abstract: "", keywords: [] });
  const probabilities = new ConceptProbabilities(taxonomy, prediction.probabilities);
  const isUnderstood = matches.size > 0 || (stems.size > 0 && !prediction.abstention);

  const probabilityOf = (concept: Concept): number =>
    isUnderstood && isDeclarable(concept) ? probabilities.of(concept) : 0;
  const below = matches.size === 0 ? named.flatMap(({ children }) => children) : [];

  const scores = Float32Array.from(taxonomy.concepts, (concept) => {
    if (named.includes(concept)) return 1;
    if (below.includes(concept)) return concept.retired ? 0 : 0.5;
    if (taxonomy.paths(concept.key)[0] !== concept || named.some(({ key }) => key === concept.key))
      return 0;
    return 0.6 * (matches.get(concept)?.score ?? 0) + 0.39 * Math.sqrt(probabilityOf(concept));
  });
  const certain = new Set([...named, ...below, ...namedBy(query, stems, index)]);
  const minScore = MIN_SHARE.score * highest(scores);
  const minProbability = MIN_SHARE.probability * highest(taxonomy.concepts.map(probabilityOf));
  const supported = scores.map((score, at) => {
    const concept = taxonomy.concepts[at]!;
    const isLikely = score >= minScore && probabilityOf(concept) >= minProbability;
    return certain.has(concept) || isLikely ? score : 0;
  });
  return topK(supported, top, MIN_SCORE).map((at): Suggestion => {
    const found = taxonomy.concepts[at]!;
    const concept = named.includes(found) ? found : probabilities.bestPath(found);
    const match = matches.get(found);
    const name = match && match.score >= 0.5 ? match.name : undefined;
    return {
      id: concept.id,
      label: displayName(concept),
      probability: scores[at]!,
      recommended: false,
      weight: 500,
      evidence: name ? [name.text] : (prediction.evidence?.(concept) ?? []),
      descriptors: name?.kind === "descriptor" ? [name.text] : undefined,
      similar: [],
    };
  });
}
