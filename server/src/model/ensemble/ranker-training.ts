import { ConceptProbabilities } from "../inference/concept-probabilities.ts";
import type { LabelSpace } from "../label-space.ts";
import { probabilitiesOf } from "./ensemble.ts";
import { spreadOverPaths } from "./paths.ts";
import { fitRanker, type RankerExample, type Ranker } from "./ranker.ts";
import type { Trainer, OutOfFoldPrediction } from "./trainer.ts";

/** The leading candidates are all learnt from; of the undeclared ones after them, only a sample. */
const TOP_CANDIDATES = 12;
const NEGATIVE_SAMPLING = 0.15;
/** The share of authors' own concepts that may be doubted, on the papers of new groups. */
const FALSE_POSITIVE_RATE = 0.015;
/** With fewer declared concepts than this, that share cannot be measured, and nothing is doubted. */
const MIN_FOR_THRESHOLD = 500;

export function trainRanker(
  predictions: readonly OutOfFoldPrediction[],
  { labelSpace, hyperparameters }: Trainer,
  random: () => number,
): Ranker {
  const width = predictions[0]?.candidates.names.length ?? 0;
  const examples = predictions.flatMap(({ example, candidates }) => {
    const labels = labelSpace.named(example.labels);
    return candidates.labelSpace.flatMap((label, row): RankerExample | [] => {
      const declared = labels.includes(label);
      const sampling = row < TOP_CANDIDATES ? 1 : NEGATIVE_SAMPLING;
      if (!declared && random() > sampling) return [];
      return {
        features: candidates.rows.subarray(row * width, (row + 1) * width),
        declared,
        sampling,
      };
    });
  });
  return fitRanker(examples, width, hyperparameters.rankerEpochs, random);
}

/** The support below which a declared concept is called unlikely. */
export function fitMinSupport(
  predictions: readonly OutOfFoldPrediction[],
  ranker: Ranker,
  labelSpace: LabelSpace,
  labelCounts: Float32Array,
): number {
  const { taxonomy } = labelSpace;
  const supports = predictions
    .filter(({ view }) => view === "whole")
    .flatMap(({ example, candidates }) => {
      const probabilities = new ConceptProbabilities(
        taxonomy,
        spreadOverPaths(probabilitiesOf(candidates, ranker), labelSpace, labelCounts),
      );
      return example.labels
        .flatMap((id) => taxonomy.get(id) ?? [])
        .map((concept) => probabilities.support(concept));
    });
  if (supports.length < MIN_FOR_THRESHOLD) return 0;
  return supports.sort((a, b) => a - b)[Math.floor(FALSE_POSITIVE_RATE * supports.length)]!;
}
