import { areaOf, lineage, type Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Predictions } from "./predictions.ts";
import { estimate, harmonic, type Estimates, type Measure } from "./measure.ts";
import { rankingMeasures, type RankingMeasures } from "./ranking-measures.ts";
import { overlapOf, perPaper, pooled } from "./set-measures.ts";

export interface MainMeasures extends RankingMeasures {
  /** For a tree of one level, such as the General Terms. */
  readonly microF?: Measure;
  /** For a deeper tree, as is `areaF`. */
  readonly hierarchicalF?: Measure;
  readonly areaF?: Measure;
}

export type Score = Estimates<MainMeasures>;

const isFlat = ({ concepts, areas }: Taxonomy): boolean => concepts.length === areas.length;

export function mainMeasures(predictions: Predictions, taxonomy: Taxonomy): MainMeasures {
  const ranking = rankingMeasures(predictions);
  const { f } = pooled(predictions.map((prediction) => overlapOf(prediction, lineage)));
  if (isFlat(taxonomy)) return { ...ranking, microF: f };
  const areas = perPaper(predictions.map((prediction) => overlapOf(prediction, areaOf)));
  return { ...ranking, hierarchicalF: f, areaF: harmonic(areas.precision, areas.recall) };
}

export function scorePredictions(predictions: Predictions, taxonomy: Taxonomy): Score {
  return estimate(predictions, mainMeasures(predictions, taxonomy));
}

/**
 * After minus before, on the same papers in the same order. The intervals are paired, so they are much
 * tighter than either side's.
 */
export function gainOf(before: Predictions, after: Predictions, taxonomy: Taxonomy): Score {
  const earlier = new Map(Object.entries(mainMeasures(before, taxonomy)) as [string, Measure][]);
  const later = Object.entries(mainMeasures(after, taxonomy)) as [string, Measure][];
  const differences = later.flatMap(([name, measure]): [string, Measure][] => {
    const base = earlier.get(name);
    return base ? [[name, (weights) => measure(weights) - base(weights)]] : [];
  });
  return estimate(after, Object.fromEntries(differences) as unknown as MainMeasures, [-1, 1]);
}
