import { InputError } from "../../input-error.ts";
import type { TrainingSet, Method } from "../method.ts";
import { ROOT, samplesByNode, taskOf, type NodeSamples, type TreeParams } from "./nodes.ts";
import { sizesOf, type Matrix } from "./task.ts";
import { componentsOf, type Components } from "./components.ts";
import { parseMethod } from "./method-spec.ts";
import { undersample, type Sample } from "./samples.ts";
import { bestTerms, termsIn } from "./selection.ts";
import { projector, vocabularyOf, vectorizer, type Vocabulary } from "./vocabulary.ts";
import { topDownClassifier } from "./top-down.ts";

/** The published methods share one scheme: a local classifier at each parent node, applied top-down. */
export function publishedMethod(name: string): Method<TreeParams> {
  const parts = componentsOf(parseMethod(name));
  return {
    train: (set) => train(set, parts),
    open: (params, context) => topDownClassifier(params, parts.strategy, context),
    extend: parts.incremental ? (params, set) => extend(params, set, parts) : undefined,
  };
}

function train(set: TrainingSet, parts: Components): TreeParams {
  const samples = parts.samplesOf(set);
  if (samples.length === 0)
    throw new InputError("No labelled paper has enough text to learn from.");
  let { stems, idf } = vocabularyOf(samples, parts.min);
  if (parts.selection?.local === false) {
    const { score, count } = parts.selection;
    const matrix = matrixOf(samples, { stems });
    const terms = bestTerms(matrix, taskOf(samplesByNode(samples).get(ROOT)!), score, count);
    stems = terms.map((term) => stems[term]!);
    idf = Float32Array.from(terms, (term) => idf[term]!);
  }
  const untrained = { stems, idf: parts.counts ? undefined : idf, nodes: [] };
  return trainNodes(untrained, samples, set, parts);
}

function extend(earlier: TreeParams, set: TrainingSet, parts: Components): TreeParams {
  const samples = parts.samplesOf(set);
  const stems = [...new Set([...earlier.stems, ...vocabularyOf(samples, parts.min).stems])];
  // Balancing would throw away some of the few corrections that a user makes.
  return trainNodes({ ...earlier, stems }, samples, set, { ...parts, balanced: false });
}

function matrixOf(samples: readonly Sample[], vocabulary: Vocabulary): Matrix {
  const vectorize = vectorizer(vocabulary);
  return { rows: samples.map(({ stems }) => vectorize(stems)), width: vocabulary.stems.length };
}

/** Trains the classifier at each parent that the samples reach, continuing from `known`. */
function trainNodes(
  known: TreeParams,
  samples: readonly Sample[],
  { seed, progress }: TrainingSet,
  { selection, balanced, strategy }: Components,
): TreeParams {
  const { rows, width } = matrixOf(samples, known);
  const nodes = new Map(known.nodes.map((node) => [node.parent, node]));

  const trainNode = (parent: string, here: NodeSamples): TreeParams["nodes"][number] => {
    const earlier = nodes.get(parent);
    const { classIds, ...fullTask } = taskOf(here, earlier?.classIds);
    const sampleIds = [...here.keys()];
    const kept = balanced ? undersample(fullTask, seed) : [...sampleIds.keys()];
    const task = { ...fullTask, classes: kept.map((at) => fullTask.classes[at]!) };
    const matrix = { rows: kept.map((at) => rows[sampleIds[at]!]!), width };
    const wanted = selection?.local
      ? bestTerms(matrix, task, selection.score, selection.count)
      : termsIn(matrix);
    const terms = Uint32Array.from(new Set([...(earlier?.terms ?? []), ...wanted]));
    const projected = { rows: matrix.rows.map(projector(terms, known)), width: terms.length };
    return {
      parent,
      classIds,
      texts: here.size + (earlier?.texts ?? 0),
      classSizes: sizesOf(fullTask).map((size, cls) => size + (earlier?.classSizes[cls] ?? 0)),
      terms,
      params: strategy.train(projected, task, earlier?.params),
    };
  };

  const nodeSamples = samplesByNode(samples);
  const work = [...nodeSamples.values()].reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const [parent, here] of nodeSamples) {
    nodes.set(parent, trainNode(parent, here));
    progress?.((done += here.size) / work);
  }
  return { ...known, nodes: [...nodes.values()] };
}
