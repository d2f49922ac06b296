import type { Concept } from "../taxonomy/taxonomy.ts";
import type { Answer } from "./answers.ts";
import { harmonic, harmonicMean, mean, ratio, share, total, type Measure } from "./measure.ts";

/** How a paper's recommended concepts meet its declared ones. */
export interface Overlap {
  readonly right: readonly Concept[];
  readonly wrong: readonly Concept[];
  readonly missed: readonly Concept[];
}

export type PrecisionAndRecall = Readonly<Record<"precision" | "recall" | "f", Measure>>;

/** `standsFor` turns each concept into those to compare: its ancestors, say, or its area. */
export function overlapOf(
  answer: Answer,
  standsFor: (concept: Concept) => Concept | readonly Concept[],
): Overlap {
  const declared = new Set(answer.declared.flatMap(standsFor));
  const recommended = new Set(answer.recommended.flatMap(standsFor));
  return {
    right: [...recommended].filter((concept) => declared.has(concept)),
    wrong: [...recommended].filter((concept) => !declared.has(concept)),
    missed: [...declared].filter((concept) => !recommended.has(concept)),
  };
}

const rightIn = ({ right }: Overlap): number => right.length;
const saidIn = ({ right, wrong }: Overlap): number => right.length + wrong.length;
const declaredIn = ({ right, missed }: Overlap): number => right.length + missed.length;
export const errorsIn = ({ wrong, missed }: Overlap): number => wrong.length + missed.length;

/** Counts are added up over all papers and labels before they are divided: the micro average. */
export function pooled(overlaps: readonly Overlap[]): PrecisionAndRecall {
  const right = total(overlaps, rightIn);
  const precision = ratio(right, total(overlaps, saidIn));
  const recall = ratio(right, total(overlaps, declaredIn));
  return { precision, recall, f: harmonic(precision, recall) };
}

/** Means over the papers. A paper for which nothing is recommended has a precision of 0. */
export function perPaper(overlaps: readonly Overlap[]): PrecisionAndRecall {
  return {
    precision: mean(overlaps, (o) => share(rightIn(o), saidIn(o))),
    recall: mean(overlaps, (o) => share(rightIn(o), declaredIn(o))),
    f: mean(overlaps, (o) => share(2 * rightIn(o), saidIn(o) + declaredIn(o))),
  };
}

/** Means over the labels that were declared or recommended at least once: the macro average. */
export function perLabel(overlaps: readonly Overlap[]): PrecisionAndRecall {
  const labels = new Map<Concept, Record<keyof Overlap, number[]>>();
  for (const [at, overlap] of overlaps.entries()) {
    for (const outcome of ["right", "wrong", "missed"] as const) {
      for (const concept of overlap[outcome]) {
        if (!labels.has(concept)) labels.set(concept, { right: [], wrong: [], missed: [] });
        labels.get(concept)![outcome].push(at);
      }
    }
  }
  const average =
    (figure: (precision: number, recall: number) => number): Measure =>
    (times) => {
      const count = (places: number[]): number => places.reduce((n, at) => n + times[at]!, 0);
      let figures = 0;
      let present = 0;
      for (const label of labels.values()) {
        const [right, wrong, missed] = [
          count(label.right),
          count(label.wrong),
          count(label.missed),
        ];
        if (right + wrong + missed > 0) present++;
        figures += figure(share(right, right + wrong), share(right, right + missed));
      }
      return share(figures, present);
    };
  return {
    precision: average((precision) => precision),
    recall: average((_precision, recall) => recall),
    f: average(harmonicMean),
  };
}
