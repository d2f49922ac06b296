import { ConceptProbabilities } from "../concept-probabilities.ts";
import type { Topics } from "../topics.ts";
import { probabilitiesOf } from "./panel.ts";
import { spreadOverPaths } from "./paths.ts";
import { fitRanker, type Case, type Ranker } from "./ranker.ts";
import type { School, Trial } from "./school.ts";

/** The leading candidates are all learnt from; of the undeclared ones after them, only a sample. */
const LEADERS = 12;
const SAMPLING = 0.15;
/** The share of authors' own concepts that may be doubted, on the papers of new groups. */
const FALSE_DOUBTS = 0.015;
/** With fewer declared concepts than this, that share cannot be measured, and nothing is doubted. */
const LEAST_FOR_DOUBTS = 500;

export function rankerFrom(
  trials: readonly Trial[],
  { topics, effort }: School,
  random: () => number,
): Ranker {
  const width = trials[0]?.candidates.names.length ?? 0;
  const cases = trials.flatMap(({ example, candidates }) => {
    const labels = topics.named(example.labels);
    return candidates.topics.flatMap((topic, row): Case | [] => {
      const declared = labels.includes(topic);
      const sampling = row < LEADERS ? 1 : SAMPLING;
      if (!declared && random() > sampling) return [];
      return {
        signals: candidates.rows.subarray(row * width, (row + 1) * width),
        declared,
        sampling,
      };
    });
  });
  return fitRanker(cases, width, effort.rankerPasses, random);
}

/** The support below which a declared concept is called unlikely. */
export function leastSupportFrom(
  trials: readonly Trial[],
  ranker: Ranker,
  topics: Topics,
  uses: Float32Array,
): number {
  const { taxonomy } = topics;
  const supports = trials
    .filter(({ view }) => view === "whole")
    .flatMap(({ example, candidates }) => {
      const beliefs = new ConceptProbabilities(
        taxonomy,
        spreadOverPaths(probabilitiesOf(candidates, ranker), topics, uses),
      );
      return example.labels
        .flatMap((id) => taxonomy.get(id) ?? [])
        .map((concept) => beliefs.support(concept));
    });
  if (supports.length < LEAST_FOR_DOUBTS) return 0;
  return supports.sort((a, b) => a - b)[Math.floor(FALSE_DOUBTS * supports.length)]!;
}
