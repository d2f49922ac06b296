import { answersOf } from "../../evaluate/answers.ts";
import { gainOf, scoreAnswers, type Score } from "../../evaluate/score.ts";
import { splitsOf, type Design } from "../../evaluate/splits.ts";
import type { Example } from "../../model/method.ts";
import type { Model } from "../../model/model.ts";
import type { Taxonomy } from "../../taxonomy/taxonomy.ts";
import { newTo } from "./examples.ts";

/** Trains a model on some papers, and tells the share of the work that is done. */
export type Learn = (examples: readonly Example[], progress: (done: number) => void) => Model;

export interface Rival {
  readonly name: "the shipped model" | "the earlier model";
  readonly model: Model;
}

/** How the new way of learning does on papers that it did not learn from. */
export interface Trial {
  readonly after: Score;
  /** Absent for a user's own tree with no earlier model. */
  readonly against?: { readonly name: Rival["name"]; readonly before: Score; readonly gain: Score };
}

export const SEED = 1;
const FOLDS = 5;
/** Up to this many papers each is tested, by folds. Of more, a part is held out once. */
const MOST_FOLDED = 300;
const HELD_OUT = { share: 0.2, most: 1000 };
/** A comparison on fewer papers than this says little. */
const FAIR_TEST = 20;

const designFor = (papers: number): Design =>
  papers <= MOST_FOLDED
    ? { kind: "folds", count: Math.min(FOLDS, papers) }
    : { kind: "holdout", share: Math.min(HELD_OUT.share, HELD_OUT.most / papers) };

function fairTest(
  examples: readonly Example[],
  rivals: readonly Rival[],
): { rival?: Rival; papers: readonly Example[] } {
  for (const rival of rivals) {
    const papers = newTo(rival.model, examples);
    if (papers.length >= Math.min(FAIR_TEST, examples.length)) return { rival, papers };
  }
  return { rival: rivals.find(({ name }) => name === "the shipped model"), papers: examples };
}

/** Tries `learn` against the first of `rivals` to which enough of the papers are new. */
export function runTrial(
  { examples, taxonomy }: { readonly examples: readonly Example[]; readonly taxonomy: Taxonomy },
  learn: Learn,
  rivals: readonly Rival[],
  progress: (done: number) => void,
): Trial {
  const { rival, papers } = fairTest(examples, rivals);
  const tests = splitsOf(papers, designFor(papers.length), SEED).map(({ test }) => test);
  const after = tests.flatMap((test, at) => {
    const held = new Set(test);
    const training = examples.filter((paper) => !held.has(paper));
    const model = learn(training, (done) => {
      progress((at + done) / tests.length);
    });
    return answersOf(model, test);
  });
  const before = rival && answersOf(rival.model, tests.flat());
  return {
    after: scoreAnswers(after, taxonomy),
    against: before && {
      name: rival.name,
      before: scoreAnswers(before, taxonomy),
      gain: gainOf(before, after, taxonomy),
    },
  };
}

/** Goes by nDCG@5, to the three places that the report shows. */
export const isWorse = ({ after, against }: Trial): boolean =>
  !!against && Number(after.ndcgAt5.toFixed(3)) < Number(against.before.ndcgAt5.toFixed(3));
