import { lineage, subtree, type Concept, type Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Predictions } from "./predictions.ts";
import { byDistance, distanceAcrossAreas } from "./distance.ts";
import { estimate, mean, type Estimates, type Measure } from "./measure.ts";
import { errorsIn, overlapOf, perLabel, perPaper, pooled, type Overlap } from "./set-measures.ts";

type Average = "micro" | "macro" | "hierarchical" | "descendant";

export type SetMeasures = Record<
  | "hammingLoss"
  | "subsetAccuracy"
  | "accuracy"
  | "precision"
  | "recall"
  | "f"
  | `${Average}${"Precision" | "Recall" | "F"}`
  | `distance${"Precision" | "Recall"}`,
  Measure
>;

export type Level = Estimates<SetMeasures> & { readonly level: number };

/** How well the recommended sets match the declared ones, out of `labels` possible labels. */
export function setMeasures(
  predictions: Predictions,
  labels: number,
  acceptableDistance = distanceAcrossAreas(predictions),
): SetMeasures {
  const overlaps = (standsFor: (concept: Concept) => Concept[]): Overlap[] =>
    predictions.map((prediction) => overlapOf(prediction, standsFor));
  const exact = overlaps((concept) => [concept]);
  const [micro, macro] = [pooled(exact), perLabel(exact)];
  const [upward, downward] = [pooled(overlaps(lineage)), pooled(overlaps(subtree))];
  const near = byDistance(exact, acceptableDistance);
  return {
    hammingLoss: mean(exact, (overlap) => errorsIn(overlap) / labels),
    subsetAccuracy: mean(exact, (overlap) => Number(errorsIn(overlap) === 0)),
    accuracy: mean(exact, (o) => o.correct.length / (o.correct.length + errorsIn(o))),
    ...perPaper(exact),
    microPrecision: micro.precision,
    microRecall: micro.recall,
    microF: micro.f,
    macroPrecision: macro.precision,
    macroRecall: macro.recall,
    macroF: macro.f,
    hierarchicalPrecision: upward.precision,
    hierarchicalRecall: upward.recall,
    hierarchicalF: upward.f,
    descendantPrecision: downward.precision,
    descendantRecall: downward.recall,
    descendantF: downward.f,
    distancePrecision: near.precision,
    distanceRecall: near.recall,
  };
}

/** Each concept's ancestor at a level, once. A concept above that level has none. */
export function atLevel(concepts: readonly Concept[], level: number): Concept[] {
  return [...new Set(concepts.flatMap((concept) => lineage(concept)[level - 1] ?? []))];
}

/** Each level of the tree, with its number of concepts. */
export function levelsOf({ concepts }: Taxonomy): { level: number; concepts: number }[] {
  const sizes: number[] = [];
  for (const { depth } of concepts) sizes[depth - 1] = (sizes[depth - 1] ?? 0) + 1;
  return sizes.map((size, at) => ({ level: at + 1, concepts: size }));
}

/** A level is scored on the papers that declare something at it or below it. */
export function byLevel(
  predictions: Predictions,
  taxonomy: Taxonomy,
  acceptableDistance?: number,
): Level[] {
  return levelsOf(taxonomy).flatMap(({ level, concepts }) => {
    const cut = predictions
      .map((prediction) => ({
        ...prediction,
        declared: atLevel(prediction.declared, level),
        recommended: atLevel(prediction.recommended, level),
      }))
      .filter(({ declared }) => declared.length > 0);
    if (cut.length === 0) return [];
    return { level, ...estimate(cut, setMeasures(cut, concepts, acceptableDistance)) };
  });
}
