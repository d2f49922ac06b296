import { memoizeWeakly } from "../../memoize.ts";
import type { Classifier, ModelContext } from "../method.ts";
import type { SparseVector } from "../math/sparse.ts";
import { ROOT, type NodeClassifier, type TreeParams } from "./nodes.ts";
import { stemsOfPaper } from "./samples.ts";
import type { Strategy } from "./strategies.ts";
import { projector, vectorizer } from "./vocabulary.ts";

/** kNN and trees give most classes a probability of 0. Mixing in this much of the prior breaks the ties. */
const PRIOR_SHARE = 0.1;
/** A node that was not picked, and is less likely than this, uses its priors and not its classifier. */
const NEGLIGIBLE = 0.01;

/**
 * Walks down the tree, into every child that a classifier picks, and chooses the concepts where it ends.
 * A concept's probability is the product of the class probabilities on its path.
 */
export function topDownClassifier(
  params: TreeParams,
  strategy: Strategy,
  { taxonomy, language }: ModelContext,
): Classifier {
  const vectorize = vectorizer(params);
  const nodes = new Map(params.nodes.map((node) => [node.parent, node]));
  const open = memoizeWeakly((node: NodeClassifier) => {
    const [project, decide] = [projector(node.terms, params), strategy.open(node.params)];
    return (vector: SparseVector) => decide(project(vector));
  });

  return {
    predict(paper) {
      const text = vectorize(stemsOfPaper(paper, language));
      const probabilities = new Float32Array(taxonomy.concepts.length);
      const chosen: number[] = [];
      const end = (id: string, probability: number, picked: boolean): void => {
        const concept = taxonomy.get(id);
        if (!concept) return;
        const { index } = concept;
        probabilities[index] = Math.max(probabilities[index]!, Math.min(1, probability));
        if (picked) chosen.push(index);
      };
      const enter = (node: NodeClassifier, reach: number, isPicked: boolean): void => {
        const decision = isPicked || reach >= NEGLIGIBLE ? open(node)(text) : undefined;
        const onward = decision?.picked.filter((cls) => node.classIds[cls] !== node.parent) ?? [];
        let likeliest = 0;
        node.classIds.forEach((id, cls) => {
          const prior = node.classSizes[cls]! / node.texts;
          const predicted = decision?.probabilities[cls] ?? prior;
          const probability = (1 - PRIOR_SHARE) * predicted + PRIOR_SHARE * prior;
          const picked = isPicked && onward.includes(cls);
          const next = id === node.parent ? undefined : nodes.get(id);
          if (next) enter(next, reach * probability, picked);
          else end(id, reach * probability, picked);
          likeliest = Math.max(likeliest, probability);
        });
        if (isPicked && onward.length === 0) end(node.parent, reach * (1 - likeliest), true);
      };
      enter(nodes.get(ROOT)!, 1, true);
      return { probabilities, chosen };
    },
  };
}
