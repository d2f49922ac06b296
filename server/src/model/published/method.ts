import { InputError } from "../../input-error.ts";
import type { TrainingSet, Method } from "../method.ts";
import {
  taskOf,
  ROOT,
  samplesByNode,
  type NodeClassifier,
  type HierarchicalParams,
  type NodeSamples,
} from "./node-classifier.ts";
import { sizesOf, type Matrix } from "./learners/learner.ts";
import { componentsOf, type Components } from "./components.ts";
import { parseMethod } from "./method-spec.ts";
import { undersample, type Sample } from "./samples.ts";
import { bestTerms, termsIn } from "./selection.ts";
import { projector, vocabularyOf, vectorizer, type Vocabulary } from "./vocabulary.ts";
import { topDownClassifier } from "./top-down.ts";

/** All three published methods are one: a flat classifier at each parent, and a walk from the top. */
export function publishedMethod(name: string): Method<HierarchicalParams> {
  const components = componentsOf(parseMethod(name));
  return {
    train: (trainingSet) => train(trainingSet, components),
    open: (params, context) => topDownClassifier(params, components.strategy, context),
    ...(components.incremental && {
      extend: (params, trainingSet) => extend(params, trainingSet, components),
    }),
  };
}

function train(trainingSet: TrainingSet, components: Components): HierarchicalParams {
  const samples = components.samplesOf(trainingSet);
  if (samples.length === 0)
    throw new InputError("No labelled paper has text enough to learn from.");
  const nodeSamples = samplesByNode(samples);
  let { stems, idf } = vocabularyOf(samples, components.minFrequency);
  if (components.selection?.local === false) {
    const { termScore, count } = components.selection;
    const matrix = matrixOf(samples, { stems });
    const terms = bestTerms(matrix, taskOf(nodeSamples.get(ROOT)!), termScore, count);
    stems = terms.map((term) => stems[term]!);
    idf = Float32Array.from(terms, (term) => idf[term]!);
  }
  const untrained = { stems, idf: components.counts ? undefined : idf, nodes: [] };
  return trainNodes(untrained, samples, nodeSamples, trainingSet, components);
}

function extend(
  earlier: HierarchicalParams,
  trainingSet: TrainingSet,
  components: Components,
): HierarchicalParams {
  const samples = components.samplesOf(trainingSet);
  const stems = [
    ...new Set([...earlier.stems, ...vocabularyOf(samples, components.minFrequency).stems]),
  ];
  // Balancing would throw away some of the few corrections that a user makes.
  const unbalanced = { ...components, balanced: false };
  return trainNodes(
    { ...earlier, stems },
    samples,
    samplesByNode(samples),
    trainingSet,
    unbalanced,
  );
}

function matrixOf(samples: readonly Sample[], vocabulary: Vocabulary): Matrix {
  const vectorize = vectorizer(vocabulary);
  return { rows: samples.map(({ stems }) => vectorize(stems)), width: vocabulary.stems.length };
}

/** Trains the fork at each parent that the samples reach, on top of what it knows already. */
function trainNodes(
  known: HierarchicalParams,
  samples: readonly Sample[],
  nodeSamples: ReadonlyMap<string, NodeSamples>,
  { seed, progress }: TrainingSet,
  { selection, balanced, strategy }: Components,
): HierarchicalParams {
  const { rows, width } = matrixOf(samples, known);
  const nodes = new Map(known.nodes.map((node) => [node.parent, node]));

  const trainNode = (parent: string, here: NodeSamples): NodeClassifier => {
    const earlier = nodes.get(parent);
    const { classIds, ...fullTask } = taskOf(here, earlier?.classIds);
    const sampleIds = [...here.keys()];
    const kept = balanced ? undersample(fullTask, seed) : [...sampleIds.keys()];
    const task = { ...fullTask, classes: kept.map((at) => fullTask.classes[at]!) };
    const matrix = { rows: kept.map((at) => rows[sampleIds[at]!]!), width };
    const wanted = selection?.local
      ? bestTerms(matrix, task, selection.termScore, selection.count)
      : termsIn(matrix);
    const terms = Uint32Array.from(new Set([...(earlier?.terms ?? []), ...wanted]));
    const projected = { rows: matrix.rows.map(projector(terms, known)), width: terms.length };
    return {
      parent,
      classIds,
      texts: here.size + (earlier?.texts ?? 0),
      classSizes: sizesOf(fullTask).map(
        (size, classIndex) => size + (earlier?.classSizes[classIndex] ?? 0),
      ),
      terms,
      params: strategy.train(projected, task, earlier?.params),
    };
  };

  const work = [...nodeSamples.values()].reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const [parent, here] of nodeSamples) {
    nodes.set(parent, trainNode(parent, here));
    progress?.((done += here.size) / work);
  }
  return { ...known, nodes: [...nodes.values()] };
}
