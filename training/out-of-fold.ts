import { answersOf, type Answer } from "../server/src/evaluate/answers.ts";
import { rankerFrom } from "../server/src/model/default/examination.ts";
import { probabilitiesOf } from "../server/src/model/default/panel.ts";
import { spreadOverPaths } from "../server/src/model/default/paths.ts";
import type { School, Trial } from "../server/src/model/default/school.ts";
import type { Classifier } from "../server/src/model/method.ts";
import { rank } from "../server/src/model/rank.ts";
import { seededRandom } from "../server/src/model/random.ts";

export interface Judged extends Trial {
  readonly classifier: Classifier;
}

/** Finishes each trial with a ranker that has not seen its fold either. */
export function judge(trials: readonly Trial[], { topics, uses }: School): Judged[] {
  return [0, 1].flatMap((half) => {
    const ranker = rankerFrom(
      trials.filter(({ fold }) => fold % 2 !== half),
      topics,
      seededRandom(1),
    );
    return trials
      .filter(({ fold }) => fold % 2 === half)
      .map((trial) => {
        const probabilities = spreadOverPaths(
          probabilitiesOf(trial.candidates, ranker),
          topics,
          uses,
        );
        return { ...trial, classifier: { predict: () => ({ probabilities, evidence: () => [] }) } };
      });
  });
}

export function answersIn(
  judged: readonly Judged[],
  view: Trial["view"],
  { topics }: School,
): Answer[] {
  const { taxonomy } = topics;
  return judged
    .filter((trial) => trial.view === view)
    .flatMap(({ classifier, example }) =>
      answersOf(
        {
          taxonomy,
          rank: (text, options = {}) =>
            rank(classifier, { taxonomy, language: "en" }, text, options),
        },
        [example],
      ),
    );
}

/** The trial with the signals whose names match set to zero. */
export function without(signals: RegExp, trial: Trial): Trial {
  const { names, rows } = trial.candidates;
  const dropped = names.map((name) => signals.test(name));
  return {
    ...trial,
    candidates: {
      ...trial.candidates,
      rows: rows.map((value, at) => (dropped[at % names.length] ? 0 : value)),
    },
  };
}
