import { areaOf, displayName, type Concept, type Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Predictions, TestPrediction } from "./predictions.ts";
import { distance } from "./distance.ts";
import { estimate, ratio, sum, total, type Estimates, type Measure } from "./measure.ts";
import { CALIBRATION_BINS, ndcgAt5 } from "./ranking-measures.ts";
import { overlapOf, pooled, type PrecisionAndRecall } from "./set-measures.ts";

type Named = { readonly id: string; readonly label: string };

export interface Breakdowns {
  /** Precision, recall and F are of finding the area. nDCG@5 is over the `papers` that declare it. */
  readonly areas: (Named & Estimates<PrecisionAndRecall & { ndcgAt5: Measure }>)[];
  readonly calibration: Record<"suggestions" | "probability" | "hitRate", number>[];
  readonly confusions: { declared: Named; recommended: Named; times: number }[];
}

const CONFUSIONS = 15;

const named = (concept: Concept): Named => ({ id: concept.id, label: displayName(concept) });

/** The areas that some paper declares. */
export function byArea(predictions: Predictions, { areas }: Taxonomy): Breakdowns["areas"] {
  return areas.flatMap((area) => {
    const toArea = (concept: Concept): Concept[] => (areaOf(concept) === area ? [area] : []);
    const declares = ({ declared }: TestPrediction): boolean => declared.map(areaOf).includes(area);
    const papers = new Set(predictions.filter(declares).map(({ paper }) => paper)).size;
    if (papers === 0) return [];
    const measures = {
      ...pooled(predictions.map((prediction) => overlapOf(prediction, toArea))),
      ndcgAt5: ratio(
        total(predictions, (prediction) => (declares(prediction) ? ndcgAt5(prediction) : 0)),
        total(predictions, (prediction) => Number(declares(prediction))),
      ),
    };
    return { ...named(area), ...estimate(predictions, measures), papers };
  });
}

export function calibrationOf(predictions: Predictions): Breakdowns["calibration"] {
  return CALIBRATION_BINS.map((inBin) => predictions.flatMap(inBin))
    .filter(({ length }) => length > 0)
    .map((top) => ({
      suggestions: top.length,
      probability: sum(top.map(({ probability }) => probability)) / top.length,
      hitRate: top.filter(({ correct }) => correct).length / top.length,
    }));
}

/** The commonest mistakes. A missed concept is taken to be confused with the nearest wrong one. */
export function confusionsOf(predictions: Predictions): Breakdowns["confusions"] {
  const confusions = new Map<string, Breakdowns["confusions"][number]>();
  for (const prediction of predictions) {
    const { wrong, missed } = overlapOf(prediction, (concept) => concept);
    for (const concept of missed) {
      const [instead] = wrong.toSorted((a, b) => distance(concept, a) - distance(concept, b));
      if (!instead) continue;
      const key = `${concept.index} ${instead.index}`;
      const times = (confusions.get(key)?.times ?? 0) + 1;
      confusions.set(key, { declared: named(concept), recommended: named(instead), times });
    }
  }
  return [...confusions.values()].sort((a, b) => b.times - a.times).slice(0, CONFUSIONS);
}
