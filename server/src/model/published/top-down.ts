import type { Classifier, ModelContext } from "../method.ts";
import type { SparseVector } from "../math/sparse.ts";
import { ROOT, type NodeClassifier, type HierarchicalParams } from "./node-classifier.ts";
import { stemsOfPaper } from "./samples.ts";
import type { Decision, Strategy } from "./strategies.ts";
import { projector, vectorizer } from "./vocabulary.ts";

/** kNN and trees give most turns a flat 0. This much of each turn's frequency puts them in order. */
const PRIOR_SHARE = 0.1;
/** Below this chance of being reached, a fork off the walk is not asked: frequencies stand in. */
const NEGLIGIBLE = 0.01;

/**
 * Walks down the tree, into every child that a fork picks, and chooses the concepts where it ends.
 * A concept's probability is the product of the turns that lead to it and stop there.
 */
export function topDownClassifier(
  params: HierarchicalParams,
  strategy: Strategy,
  { taxonomy, language }: ModelContext,
): Classifier {
  const vectorize = vectorizer(params);
  const nodes = new Map(params.nodes.map((node) => [node.parent, node]));
  const opened = new Map<NodeClassifier, (text: SparseVector) => Decision>();
  const ask = (node: NodeClassifier, text: SparseVector): Decision => {
    if (!opened.has(node)) {
      const [project, decide] = [projector(node.terms, params), strategy.open(node.params)];
      opened.set(node, (vector) => decide(project(vector)));
    }
    return opened.get(node)!(text);
  };

  return {
    predict(paper) {
      const text = vectorize(stemsOfPaper(paper, language));
      const probabilities = new Float32Array(taxonomy.concepts.length);
      const chosen: number[] = [];
      const end = (id: string, probability: number, picked: boolean): void => {
        const concept = taxonomy.get(id);
        if (!concept) return;
        probabilities[concept.index] = Math.max(
          probabilities[concept.index]!,
          Math.min(1, probability),
        );
        if (picked) chosen.push(concept.index);
      };
      const enter = (node: NodeClassifier, reach: number, isPicked: boolean): void => {
        const decision = isPicked || reach >= NEGLIGIBLE ? ask(node, text) : undefined;
        const onward =
          decision?.picked.filter((classIndex) => node.classIds[classIndex] !== node.parent) ?? [];
        let likeliest = 0;
        node.classIds.forEach((id, classIndex) => {
          const prior = node.classSizes[classIndex]! / node.texts;
          const predicted = decision?.probabilities[classIndex] ?? prior;
          const probability = (1 - PRIOR_SHARE) * predicted + PRIOR_SHARE * prior;
          const picked = isPicked && onward.includes(classIndex);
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
