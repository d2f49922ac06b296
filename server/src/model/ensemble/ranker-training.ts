import { ConceptProbabilities } from "../inference/concept-probabilities.ts";
import { conceptsOf } from "../label-space.ts";
import { foldsBySource } from "../math/folds.ts";
import type { Example, TrainingSet } from "../method.ts";
import type { EncodedText } from "./encoded-text.ts";
import { candidatesOf, probabilitiesOf, type Candidates } from "./ensemble.ts";
import { spreadOverPaths } from "./paths.ts";
import { fitRanker, type Ranker, type RankerExample } from "./ranker.ts";
import type { Trainer } from "./trainer.ts";

/** The candidates for a training paper, from an ensemble that was not trained on its fold. */
export interface OutOfFold {
  readonly example: Example;
  readonly fold: number;
  /** The part of the paper that was scored: a draft may have no keywords yet, or only a title. */
  readonly view: "whole" | "no keywords" | "title";
  readonly candidates: Candidates;
}

/** More papers than this do not improve the ranker. */
const MAX_PAPERS = 3500;
/** Negative candidates after the top ones are subsampled. */
const TOP_CANDIDATES = 12;
const NEGATIVE_SAMPLING = 0.15;
/** Stored models hold this quantile, so it must not change. */
const SUPPORT_QUANTILE = 0.015;
/** With fewer declared concepts than this, it cannot be measured, and none is called unlikely. */
const MIN_FOR_THRESHOLD = 500;

/** These predictions show how reliable each feature is on papers from a new source. */
export function predictOutOfFold(trainer: Trainer, { seed, progress }: TrainingSet): OutOfFold[] {
  const { examples, space, options, encode } = trainer;
  const folds = foldsBySource(examples, options.folds, seed);
  return [...new Set(folds)].flatMap((fold, done) => {
    progress?.((done + 1) / (options.folds + 2));
    const ensemble = trainer.train(examples.filter((_, at) => folds[at] !== fold));
    return examples.slice(0, MAX_PAPERS).flatMap(({ example, text }, at): OutOfFold[] => {
      if (folds[at] !== fold) return [];
      const { title, abstract, keywords } = example;
      const views = new Map<OutOfFold["view"], EncodedText>([["whole", text]]);
      if (at % 3 === 0) views.set("title", encode({ title, abstract: "", keywords: [] }));
      if (at % 6 === 1 && keywords.length > 0)
        views.set("no keywords", encode({ title, abstract, keywords: [] }));
      return [...views].map(([view, shown]) => ({
        example,
        fold,
        view,
        candidates: candidatesOf(ensemble, space, shown),
      }));
    });
  });
}

export function trainRanker(predictions: readonly OutOfFold[], trainer: Trainer): Ranker {
  const { space, options, random } = trainer;
  const width = predictions[0]?.candidates.names.length ?? 0;
  const examples = predictions.flatMap(({ example, candidates }) => {
    const labels = space.named(example.labels);
    return candidates.labels.flatMap((label, row): RankerExample | [] => {
      const declared = labels.includes(label);
      const sampling = row < TOP_CANDIDATES ? 1 : NEGATIVE_SAMPLING;
      if (!declared && random() > sampling) return [];
      const features = candidates.rows.subarray(row * width, (row + 1) * width);
      return { features, declared, sampling };
    });
  });
  return fitRanker(examples, width, options.rankerEpochs, random);
}

/** The support that nearly all of the authors' own concepts reach, on the papers of new sources. */
export function fitMinSupport(
  predictions: readonly OutOfFold[],
  ranker: Ranker,
  { space, labelCounts }: Trainer,
): number {
  const supports = predictions.flatMap(({ example, view, candidates }) => {
    if (view !== "whole") return [];
    const byConcept = spreadOverPaths(probabilitiesOf(candidates, ranker), space, labelCounts);
    const probabilities = new ConceptProbabilities(space.taxonomy, byConcept);
    return conceptsOf(example.labels, space.taxonomy).map((one) => probabilities.support(one));
  });
  if (supports.length < MIN_FOR_THRESHOLD) return 0;
  return supports.sort((a, b) => a - b)[Math.floor(SUPPORT_QUANTILE * supports.length)]!;
}
