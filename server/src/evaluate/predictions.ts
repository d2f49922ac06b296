import { conceptsOf, countLabels, LabelSpace } from "../model/label-space.ts";
import type { Example } from "../model/method.ts";
import type { Model } from "../model/model.ts";
import type { Concept, Taxonomy } from "../taxonomy/taxonomy.ts";

/** A model's prediction for one test paper, with what its authors declared. */
export interface TestPrediction {
  /** Bootstrap rounds can test one paper several times. */
  readonly paper: Example;
  readonly declared: readonly Concept[];
  readonly recommended: readonly Concept[];
  /** Most likely first. A concept with several parents appears only at its best place. */
  readonly ranked: readonly RankedLabel[];
  /** The keys of the declared concepts that were rare in training, if that is known. */
  readonly rare?: readonly string[];
}

export type Predictions = readonly TestPrediction[];

export interface RankedLabel {
  readonly concept: Concept;
  readonly probability: number;
  readonly correct: boolean;
}

const SUGGESTIONS = 10;
const RARE_BELOW = 3;

export const keysOf = (concepts: readonly Concept[]): Set<string> =>
  new Set(concepts.map(({ key }) => key));

export interface PredictOptions {
  /** Each model has its own copy of a user's tree. Predictions that will be pooled must share one. */
  readonly taxonomy?: Taxonomy;
  /** The training papers, if they are known. */
  readonly training?: readonly Example[];
  readonly titlesOnly?: boolean;
  readonly progress?: (done: number) => void;
}

/** Ranks each labelled paper. */
export function predictAll(
  model: Pick<Model, "taxonomy" | "rank">,
  papers: readonly Example[],
  { taxonomy = model.taxonomy, training, titlesOnly, progress }: PredictOptions = {},
): TestPrediction[] {
  const space = LabelSpace.in(taxonomy);
  const counts = training && space.pooled(countLabels(training, taxonomy));
  return papers.flatMap((paper, at): TestPrediction | [] => {
    progress?.(at / papers.length);
    const declared = conceptsOf(paper.labels, taxonomy);
    if (declared.length === 0) return [];
    const keys = keysOf(declared);
    // The model gets a copy of the text alone, so that no method can see the labels.
    const { title, abstract, keywords } = paper;
    const text = titlesOnly ? { title, abstract: "", keywords: [] } : { title, abstract, keywords };
    const { suggestions } = model.rank(text, { top: SUGGESTIONS });
    const top = suggestions.map(({ id, probability }): RankedLabel => {
      const concept = taxonomy.get(id)!;
      return { concept, probability, correct: keys.has(concept.key) };
    });
    return {
      paper,
      declared,
      recommended: suggestions.filter((s) => s.recommended).map(({ id }) => taxonomy.get(id)!),
      ranked: top
        .filter((entry) => top.find((g) => g.concept.key === entry.concept.key) === entry)
        .slice(0, SUGGESTIONS),
      rare: counts && [...keysOf(declared.filter((one) => counts[space.of(one)]! < RARE_BELOW))],
    };
  });
}
