import { areaOf, displayName, type Concept, type Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Answer } from "./answers.ts";
import { distance } from "./distance.ts";
import { estimate, ratio, sum, total, type Estimates, type Measure } from "./measure.ts";
import { CALIBRATION_BINS, ndcgAt5 } from "./ranking-measures.ts";
import { overlapOf, pooled, type PrecisionAndRecall } from "./set-measures.ts";

export interface Named {
  readonly id: string;
  readonly label: string;
}

/** Precision, recall and F are of finding the area. nDCG@5 is over the `papers` that declare it. */
export type Area = Named & Estimates<PrecisionAndRecall & { ndcgAt5: Measure }>;

export interface CalibrationBin {
  readonly suggestions: number;
  readonly probability: number;
  readonly hitRate: number;
}

export interface Confusion {
  readonly declared: Named;
  readonly recommended: Named;
  readonly times: number;
}

const CONFUSIONS = 15;

const named = (concept: Concept): Named => ({ id: concept.id, label: displayName(concept) });

/** The areas that some paper declares. */
export function byArea(answers: readonly Answer[], { areas }: Taxonomy): Area[] {
  return areas.flatMap((area) => {
    const inArea = (concept: Concept): boolean => areaOf(concept) === area;
    const declares = ({ declared }: Answer): boolean => declared.some(inArea);
    const papers = new Set(answers.filter(declares).map(({ paper }) => paper)).size;
    if (papers === 0) return [];
    const measures = {
      ...pooled(answers.map((answer) => overlapOf(answer, (one) => (inArea(one) ? area : [])))),
      ndcgAt5: ratio(
        total(answers, (answer) => (declares(answer) ? ndcgAt5(answer) : 0)),
        total(answers, (answer) => Number(declares(answer))),
      ),
    };
    return { ...named(area), ...estimate(answers, measures), papers };
  });
}

export function calibrationOf(answers: readonly Answer[]): CalibrationBin[] {
  return CALIBRATION_BINS.map((guessesOf) => answers.flatMap(guessesOf))
    .filter(({ length }) => length > 0)
    .map((guesses) => ({
      suggestions: guesses.length,
      probability: sum(guesses.map(({ probability }) => probability)) / guesses.length,
      hitRate: guesses.filter(({ right }) => right).length / guesses.length,
    }));
}

/** The commonest mistakes. A missed concept is taken to be confused with the nearest wrong one. */
export function confusionsOf(answers: readonly Answer[]): Confusion[] {
  const confusions = new Map<string, Confusion>();
  for (const answer of answers) {
    const { wrong, missed } = overlapOf(answer, (concept) => concept);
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
