import { keysOf, type Predictions, type TestPrediction, type RankedLabel } from "./predictions.ts";
import { mean, ratio, sum, total, type Measure } from "./measure.ts";

export interface RankingMeasures {
  readonly precisionAt1: Measure;
  readonly hitAt5: Measure;
  readonly recallAt5: Measure;
  readonly ndcgAt5: Measure;
  readonly calibrationError: Measure;
  /** Only where the training papers are known, and some declared concept was rare among them. */
  readonly rareRecallAt10?: Measure;
}

const TOP = 5;
const BINS = 10;

const topOf = ({ ranked }: TestPrediction): RankedLabel[] => ranked.slice(0, TOP);
const hits = (prediction: TestPrediction): number =>
  topOf(prediction).filter(({ correct }) => correct).length;
const wanted = ({ declared }: TestPrediction): number => keysOf(declared).size;
const discounted = (gains: number[]): number =>
  sum(gains.map((gain, place) => gain / Math.log2(place + 2)));

export function ndcgAt5(prediction: TestPrediction): number {
  const ideal = new Array<number>(Math.min(TOP, wanted(prediction))).fill(1);
  return discounted(topOf(prediction).map(({ correct }) => Number(correct))) / discounted(ideal);
}

/** For each tenth of the probability scale, a function that gives a prediction's top labels in that bin. */
export const CALIBRATION_BINS = Array.from(
  { length: BINS },
  (_, bin) => (prediction: TestPrediction) =>
    topOf(prediction).filter(
      (entry) => Math.min(BINS - 1, Math.floor(entry.probability * BINS)) === bin,
    ),
);

/** Expected calibration error: the mean gap between the stated probability and the hit rate. */
function calibrationError(predictions: Predictions): Measure {
  const gaps = CALIBRATION_BINS.map((inBin) =>
    total(predictions, (one) => sum(inBin(one).map((g) => g.probability - Number(g.correct)))),
  );
  const top = total(predictions, (prediction) => topOf(prediction).length);
  return ratio((weights) => sum(gaps.map((gap) => Math.abs(gap(weights)))), top);
}

function rareRecall(predictions: Predictions): Measure {
  const found = ({ rare = [], ranked }: TestPrediction): number =>
    ranked.filter(({ concept }) => rare.includes(concept.key)).length;
  const rareOnes = total(predictions, ({ rare = [] }) => rare.length);
  return ratio(total(predictions, found), rareOnes);
}

/** How good the list of suggestions is. A concept counts wherever in the tree it sits. */
export function rankingMeasures(predictions: Predictions): RankingMeasures {
  const hasRare = predictions.some(({ rare }) => rare?.length);
  return {
    precisionAt1: mean(predictions, ({ ranked }) => Number(ranked[0]?.correct ?? false)),
    hitAt5: mean(predictions, (prediction) => Number(hits(prediction) > 0)),
    recallAt5: mean(predictions, (prediction) => hits(prediction) / wanted(prediction)),
    ndcgAt5: mean(predictions, ndcgAt5),
    calibrationError: calibrationError(predictions),
    ...(hasRare && { rareRecallAt10: rareRecall(predictions) }),
  };
}
