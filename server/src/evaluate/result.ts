import type { Scheme, Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Predictions } from "./predictions.ts";
import { byArea, calibrationOf, confusionsOf, type Breakdowns } from "./breakdowns.ts";
import type { CorpusStatistics } from "./corpus-statistics.ts";
import { byLevel, setMeasures, type Level, type SetMeasures } from "./levels.ts";
import { estimate, type Estimates } from "./measure.ts";
import { mainMeasures, type MainMeasures, type Score } from "./score.ts";

export type Measures = MainMeasures & SetMeasures;

/** The score after learning from `trainedOn` papers, on average over the splits. */
export type CurvePoint = Score & { readonly trainedOn: number };

/** All the results of one method. */
export interface Result extends Estimates<Measures>, Breakdowns {
  readonly method: string;
  readonly levels: readonly Level[];
  /** Over the first method of a comparison. */
  readonly gain?: Score;
  readonly learningCurve?: readonly CurvePoint[];
}

export interface Evaluation {
  readonly scheme: Scheme;
  /** How the figures were measured, in a sentence. */
  readonly design: string;
  readonly corpus: CorpusStatistics;
  readonly results: readonly Result[];
}

export function resultOf(
  method: string,
  predictions: Predictions,
  taxonomy: Taxonomy,
  acceptableDistance?: number,
): Result {
  const measures = {
    ...mainMeasures(predictions, taxonomy),
    ...setMeasures(predictions, taxonomy.concepts.length, acceptableDistance),
  };
  return {
    method,
    ...estimate(predictions, measures),
    levels: byLevel(predictions, taxonomy, acceptableDistance),
    areas: byArea(predictions, taxonomy),
    calibration: calibrationOf(predictions),
    confusions: confusionsOf(predictions),
  };
}
