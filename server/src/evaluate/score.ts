import { areaOf, lineage, type Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Answer } from "./answers.ts";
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

export function mainMeasures(answers: readonly Answer[], taxonomy: Taxonomy): MainMeasures {
  const { f } = pooled(answers.map((answer) => overlapOf(answer, lineage)));
  if (isFlat(taxonomy)) return { ...rankingMeasures(answers), microF: f };
  const areas = perPaper(answers.map((answer) => overlapOf(answer, areaOf)));
  return {
    ...rankingMeasures(answers),
    hierarchicalF: f,
    areaF: harmonic(areas.precision, areas.recall),
  };
}

export function scoreAnswers(answers: readonly Answer[], taxonomy: Taxonomy): Score {
  return estimate(answers, mainMeasures(answers, taxonomy));
}

/**
 * After less before, on the same papers in the same order. The intervals are paired, so they are much
 * tighter than either side's.
 */
export function gainOf(
  before: readonly Answer[],
  after: readonly Answer[],
  taxonomy: Taxonomy,
): Score {
  const earlier = new Map(Object.entries(mainMeasures(before, taxonomy)) as [string, Measure][]);
  const later = Object.entries(mainMeasures(after, taxonomy)) as [string, Measure][];
  const differences = later.flatMap(([name, measure]): [string, Measure][] => {
    const base = earlier.get(name);
    return base ? [[name, (times) => measure(times) - base(times)]] : [];
  });
  return estimate(after, Object.fromEntries(differences) as unknown as MainMeasures, [-1, 1]);
}
