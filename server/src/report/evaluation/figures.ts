import type { Interval } from "../../evaluate/measure.ts";
import type { Measures } from "../../evaluate/result.ts";

export type MeasureName = keyof Measures;

/** Any set of estimates. Which measures it has depends on the tree and on the design. */
export type Figures = Partial<Record<MeasureName, number>> & {
  readonly intervals: Partial<Record<MeasureName, Interval>>;
};

export const TITLES: Record<MeasureName, string> = {
  ndcgAt5: "nDCG@5",
  hitAt5: "Hit@5",
  precisionAt1: "P@1",
  recallAt5: "Recall@5",
  rareRecallAt10: "Rare recall@10",
  calibrationError: "Calibration error",
  areaF: "Area F",
  f: "F",
  precision: "Precision",
  recall: "Recall",
  accuracy: "Accuracy",
  subsetAccuracy: "Subset accuracy",
  hammingLoss: "Hamming loss",
  microF: "Micro F",
  microPrecision: "Micro precision",
  microRecall: "Micro recall",
  macroF: "Macro F",
  macroPrecision: "Macro precision",
  macroRecall: "Macro recall",
  hierarchicalF: "Hierarchical F",
  hierarchicalPrecision: "Hierarchical precision",
  hierarchicalRecall: "Hierarchical recall",
  descendantF: "Descendant F",
  descendantPrecision: "Descendant precision",
  descendantRecall: "Descendant recall",
  distancePrecision: "Distance precision",
  distanceRecall: "Distance recall",
};

/** Such as `0.453 ±0.012`, or nothing for a measure that was not taken. */
export function withMargin(figures: Figures, name: MeasureName): string {
  const [figure, interval] = [figures[name], figures.intervals[name]];
  if (figure === undefined || !interval) return "";
  const margin = Math.max(figure - interval[0], interval[1] - figure);
  return `${figure.toFixed(3)} ±${margin.toFixed(3)}`;
}

export const MARGINS = "A margin (±) is a 95% confidence interval, from resampling the papers.";
