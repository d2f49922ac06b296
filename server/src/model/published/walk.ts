import type { Classifier, Subject } from "../method.ts";
import type { SparseVector } from "../math/sparse.ts";
import { TOP, type Fork, type Forks } from "./fork.ts";
import { stemsOfPaper } from "./samples.ts";
import type { Decision, Strategy } from "./strategies.ts";
import { narrower, weigher } from "./vocabulary.ts";

/** kNN and trees give most turns a flat 0. This much of each turn's frequency puts them in order. */
const PRIOR_SHARE = 0.1;
/** Below this chance of being reached, a fork off the walk is not asked: frequencies stand in. */
const NEGLIGIBLE = 0.01;

/**
 * Walks down the tree, into every child that a fork picks, and chooses the concepts where it ends.
 * A concept's probability is the product of the turns that lead to it and stop there.
 */
export function walker(
  learnt: Forks,
  strategy: Strategy,
  { taxonomy, language }: Subject,
): Classifier {
  const weigh = weigher(learnt);
  const forks = new Map(learnt.forks.map((fork) => [fork.parent, fork]));
  const opened = new Map<Fork, (text: SparseVector) => Decision>();
  const ask = (fork: Fork, text: SparseVector): Decision => {
    if (!opened.has(fork)) {
      const [narrow, decide] = [narrower(fork.terms, learnt), strategy.open(fork.learnt)];
      opened.set(fork, (vector) => decide(narrow(vector)));
    }
    return opened.get(fork)!(text);
  };

  return {
    predict(paper) {
      const text = weigh(stemsOfPaper(paper, language));
      const probabilities = new Float32Array(taxonomy.concepts.length);
      const chosen: number[] = [];
      const end = (id: string, chance: number, picked: boolean): void => {
        const concept = taxonomy.get(id);
        if (!concept) return;
        probabilities[concept.index] = Math.max(probabilities[concept.index]!, Math.min(1, chance));
        if (picked) chosen.push(concept.index);
      };
      const enter = (fork: Fork, reach: number, onWalk: boolean): void => {
        const decision = onWalk || reach >= NEGLIGIBLE ? ask(fork, text) : undefined;
        const onward = decision?.picked.filter((turn) => fork.turns[turn] !== fork.parent) ?? [];
        let likeliest = 0;
        fork.turns.forEach((id, turn) => {
          const prior = fork.taken[turn]! / fork.texts;
          const said = decision?.probabilities[turn] ?? prior;
          const chance = (1 - PRIOR_SHARE) * said + PRIOR_SHARE * prior;
          const picked = onWalk && onward.includes(turn);
          const next = id === fork.parent ? undefined : forks.get(id);
          if (next) enter(next, reach * chance, picked);
          else end(id, reach * chance, picked);
          likeliest = Math.max(likeliest, chance);
        });
        if (onWalk && onward.length === 0) end(fork.parent, reach * (1 - likeliest), true);
      };
      enter(forks.get(TOP)!, 1, true);
      return { probabilities, chosen };
    },
  };
}
