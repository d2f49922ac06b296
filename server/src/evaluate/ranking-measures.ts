import { keysOf, type Answer, type Guess } from "./answers.ts";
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

const topOf = ({ ranked }: Answer): Guess[] => ranked.slice(0, TOP);
const hits = (answer: Answer): number => topOf(answer).filter(({ right }) => right).length;
const wanted = ({ declared }: Answer): number => keysOf(declared).size;
const discounted = (gains: number[]): number =>
  sum(gains.map((gain, place) => gain / Math.log2(place + 2)));

export function ndcgAt5(answer: Answer): number {
  const ideal = new Array<number>(Math.min(TOP, wanted(answer))).fill(1);
  return discounted(topOf(answer).map(({ right }) => Number(right))) / discounted(ideal);
}

/** For each tenth of the probability scale, the way to an answer's top guesses that fall in it. */
export const CALIBRATION_BINS = Array.from(
  { length: BINS },
  (_, bin) => (answer: Answer) =>
    topOf(answer).filter(
      (guess) => Math.min(BINS - 1, Math.floor(guess.probability * BINS)) === bin,
    ),
);

/** The mean gap between the stated probability and the share of guesses that were right. */
function calibrationError(answers: readonly Answer[]): Measure {
  const gaps = CALIBRATION_BINS.map((guessesOf) =>
    total(answers, (answer) => sum(guessesOf(answer).map((g) => g.probability - Number(g.right)))),
  );
  const guesses = total(answers, (answer) => topOf(answer).length);
  return ratio((times) => sum(gaps.map((gap) => Math.abs(gap(times)))), guesses);
}

function rareRecall(answers: readonly Answer[]): Measure {
  const found = ({ rare = [], ranked }: Answer): number =>
    ranked.filter(({ concept }) => rare.includes(concept.key)).length;
  const rareOnes = total(answers, ({ rare = [] }) => rare.length);
  return ratio(total(answers, found), rareOnes);
}

/** How good the list of suggestions is. A concept counts wherever in the tree it sits. */
export function rankingMeasures(answers: readonly Answer[]): RankingMeasures {
  return {
    precisionAt1: mean(answers, ({ ranked }) => Number(ranked[0]?.right ?? false)),
    hitAt5: mean(answers, (answer) => Number(hits(answer) > 0)),
    recallAt5: mean(answers, (answer) => hits(answer) / wanted(answer)),
    ndcgAt5: mean(answers, ndcgAt5),
    calibrationError: calibrationError(answers),
    ...(answers.some(({ rare }) => rare?.length) && { rareRecallAt10: rareRecall(answers) }),
  };
}
