import { lineage, type Concept } from "../taxonomy/taxonomy.ts";
import type { Predictions } from "./predictions.ts";
import { ratio, sum, total, type Measure } from "./measure.ts";
import type { Overlap } from "./set-measures.ts";

/** The number of links between two concepts. Areas are linked through the top of the tree. */
export function distance(a: Concept, b: Concept): number {
  const others = lineage(b);
  return a.depth + b.depth - 2 * lineage(a).filter((step) => others.includes(step)).length;
}

/** How far apart two declared concepts usually lie if they share nothing: twice their mean depth. */
export function distanceAcrossAreas(predictions: Predictions): number {
  const depths = predictions.flatMap(({ declared }) => declared.map(({ depth }) => depth));
  return (2 * sum(depths)) / depths.length;
}

/**
 * Sun and Lim's (2001) micro-averaged precision and recall, in which a near miss earns part of a
 * hit, and one further off than `acceptable` links costs up to a whole hit.
 */
export function byDistance(
  overlaps: readonly Overlap[],
  acceptable: number,
): Record<"precision" | "recall", Measure> {
  const credit = (errors: readonly Concept[], otherSide: readonly Concept[]): number =>
    sum(
      errors.map((error) => {
        const earned = sum(otherSide.map((other) => 1 - distance(error, other) / acceptable));
        return Math.max(-1, Math.min(1, earned));
      }),
    );
  const papers = overlaps.map(({ correct, wrong, missed }) => {
    const forWrong = credit(wrong, [...correct, ...missed]);
    const forMissed = credit(missed, [...correct, ...wrong]);
    return {
      earned: correct.length + forWrong + forMissed,
      predicted: correct.length + wrong.length + forMissed,
      declared: correct.length + missed.length + forWrong,
    };
  });
  const of = (count: keyof (typeof papers)[number]): Measure => total(papers, (p) => p[count]);
  const earned = of("earned");
  const hits: Measure = (weights) => Math.max(0, earned(weights));
  return { precision: ratio(hits, of("predicted")), recall: ratio(hits, of("declared")) };
}
