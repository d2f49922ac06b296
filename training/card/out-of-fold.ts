import { answersOf, type Answer } from "../../server/src/evaluate/answers.ts";
import { leastSupportFrom, rankerFrom } from "../../server/src/model/ensemble/examination.ts";
import { probabilitiesOf } from "../../server/src/model/ensemble/panel.ts";
import { spreadOverPaths } from "../../server/src/model/ensemble/paths.ts";
import type { School, Trial } from "../../server/src/model/ensemble/school.ts";
import type { Classifier, Example } from "../../server/src/model/method.ts";
import type { Model } from "../../server/src/model/model.ts";
import { seededRandom } from "../../server/src/model/math/random.ts";
import { rank } from "../../server/src/model/rank.ts";

/** A paper, and a model that was not trained on it. */
export interface Judged {
  readonly example: Example;
  readonly model: Pick<Model, "taxonomy" | "rank">;
}

/** Finishes each trial of one view with a ranker that has not seen its fold either. */
export function judge(trials: readonly Trial[], school: School): (view: Trial["view"]) => Judged[] {
  const { topics, uses } = school;
  const subject = { taxonomy: topics.taxonomy, language: "en" } as const;
  const halves = [0, 1].map((half) => {
    const others = trials.filter(({ fold }) => fold % 2 !== half);
    const ranker = rankerFrom(others, school, seededRandom(1));
    return { ranker, leastSupport: leastSupportFrom(others, ranker, topics, uses) };
  });
  return (view) =>
    trials
      .filter((trial) => trial.view === view)
      .map(({ example, fold, candidates }): Judged => {
        const { ranker, leastSupport } = halves[fold % 2]!;
        const probabilities = spreadOverPaths(probabilitiesOf(candidates, ranker), topics, uses);
        const classifier: Classifier = {
          predict: () => ({ probabilities, leastSupport, evidence: () => [] }),
        };
        return {
          example,
          model: {
            ...subject,
            rank: (text, options) => rank(classifier, subject, text, options),
          },
        };
      });
}

export const answersTo = (judged: readonly Judged[]): Answer[] =>
  judged.flatMap(({ model, example }) => answersOf(model, [example]));

/** The trial with the signals whose names match set to zero. */
export function without(signals: RegExp, trial: Trial): Trial {
  const { names, rows } = trial.candidates;
  const dropped = names.map((name) => signals.test(name));
  const kept = rows.map((value, at) => (dropped[at % names.length] ? 0 : value));
  return { ...trial, candidates: { ...trial.candidates, rows: kept } };
}
