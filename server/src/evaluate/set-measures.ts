import type { Concept } from "../taxonomy/taxonomy.ts";
import type { TestPrediction } from "./predictions.ts";
import { harmonic, harmonicMean, mean, ratio, share, total, type Measure } from "./measure.ts";

/** One paper's true positives, false positives and false negatives. */
export interface Overlap {
  readonly correct: readonly Concept[];
  readonly wrong: readonly Concept[];
  readonly missed: readonly Concept[];
}

export type PrecisionAndRecall = Readonly<Record<"precision" | "recall" | "f", Measure>>;

/** `standsFor` turns each concept into those to compare: its ancestors, say, or its area. */
export function overlapOf(
  prediction: TestPrediction,
  standsFor: (concept: Concept) => Concept | readonly Concept[],
): Overlap {
  const declared = new Set(prediction.declared.flatMap(standsFor));
  const recommended = new Set(prediction.recommended.flatMap(standsFor));
  return {
    correct: [...recommended].filter((concept) => declared.has(concept)),
    wrong: [...recommended].filter((concept) => !declared.has(concept)),
    missed: [...declared].filter((concept) => !recommended.has(concept)),
  };
}

const correctIn = ({ correct }: Overlap): number => correct.length;
const predictedIn = ({ correct, wrong }: Overlap): number => correct.length + wrong.length;
const declaredIn = ({ correct, missed }: Overlap): number => correct.length + missed.length;
export const errorsIn = ({ wrong, missed }: Overlap): number => wrong.length + missed.length;

/** Counts are added up over all papers and labels before they are divided: the micro average. */
export function pooled(overlaps: readonly Overlap[]): PrecisionAndRecall {
  const correct = total(overlaps, correctIn);
  const precision = ratio(correct, total(overlaps, predictedIn));
  const recall = ratio(correct, total(overlaps, declaredIn));
  return { precision, recall, f: harmonic(precision, recall) };
}

/** Means over the papers. A paper for which nothing is recommended has a precision of 0. */
export function perPaper(overlaps: readonly Overlap[]): PrecisionAndRecall {
  return {
    precision: mean(overlaps, (o) => share(correctIn(o), predictedIn(o))),
    recall: mean(overlaps, (o) => share(correctIn(o), declaredIn(o))),
    f: mean(overlaps, (o) => share(2 * correctIn(o), predictedIn(o) + declaredIn(o))),
  };
}

/** Means over the labels that were declared or recommended at least once: the macro average. */
export function perLabel(overlaps: readonly Overlap[]): PrecisionAndRecall {
  const labels = new Map<Concept, Record<keyof Overlap, number[]>>();
  for (const [at, overlap] of overlaps.entries()) {
    for (const outcome of ["correct", "wrong", "missed"] as const) {
      for (const concept of overlap[outcome]) {
        if (!labels.has(concept)) labels.set(concept, { correct: [], wrong: [], missed: [] });
        labels.get(concept)![outcome].push(at);
      }
    }
  }
  const average =
    (figure: (precision: number, recall: number) => number): Measure =>
    (weights) => {
      const count = (places: number[]): number => places.reduce((n, at) => n + weights[at]!, 0);
      let figures = 0;
      let present = 0;
      for (const label of labels.values()) {
        const [tp, fp, fn] = [count(label.correct), count(label.wrong), count(label.missed)];
        if (tp + fp + fn > 0) present++;
        figures += figure(share(tp, tp + fp), share(tp, tp + fn));
      }
      return share(figures, present);
    };
  return {
    precision: average((precision) => precision),
    recall: average((_precision, recall) => recall),
    f: average(harmonicMean),
  };
}
