import { topK } from "../math/top-k.ts";
import { quantize } from "../math/dense.ts";
import { LinearLearner } from "../math/linear.ts";
import { invertedIndex, dotProducts, pruned, type InvertedIndex } from "../math/inverted-index.ts";
import { runEpochs } from "../math/random.ts";
import { addScaled, rowsOf, type SparseVector } from "../math/sparse.ts";
import type { LabelSpace } from "../label-space.ts";
import { DIMENSIONS } from "../text/word-vectors.ts";
import type { TrainingOptions } from "./hyperparameters.ts";
import { softmaxStep, type EmbeddingSoftmax, type SoftmaxExample } from "./embedding-softmax.ts";
import type { BaseModel } from "./base-model.ts";
import type { EncodedText } from "./encoded-text.ts";

export interface EncodedExample {
  readonly text: EncodedText;
  /** Each label has a weight of at most one. */
  readonly labels: SparseVector;
  readonly source: string | undefined;
}

export interface TrainingContext {
  readonly space: LabelSpace;
  readonly terms: number;
  readonly random: () => number;
  readonly options: TrainingOptions;
}

/** These three bound a model's size and the time of one prediction, however large the corpus. */
const MAX_WEIGHTS = 500_000;
export const MAX_NEIGHBOURS = 12_000;
const TERMS_PER_NEIGHBOUR = 50;
const SOFTMAX_CANDIDATES = 40;
const QUANTIZATION_ERROR = 0.01;

function trainRidge(
  encoded: readonly EncodedExample[],
  { space, terms, random, options }: TrainingContext,
): InvertedIndex {
  const members = Array.from({ length: 2 * space.count }, () => new Map<number, number>());
  encoded.forEach(({ labels }, paper) => {
    labels.indexes.forEach((label, at) => {
      members[label]!.set(paper, labels.values[at]!);
      for (const above of space.lineages[label]!) {
        const branch = members[space.count + above]!;
        if (space.hasBranch(above))
          branch.set(paper, Math.min(1, (branch.get(paper) ?? 0) + labels.values[at]!));
      }
    });
  });

  const vectors = encoded.map(({ text }) => text.whole);
  const learner = new LinearLearner(vectors, terms, random, options.linear);
  // A label with more papers keeps more weights.
  const quota = (papers: ReadonlyMap<number, number>): number => Math.sqrt(papers.size);
  const quotas = members.reduce((sum, papers) => sum + quota(papers), 0);
  const targets = new Float32Array(encoded.length);
  const residual = (paper: number, score: number): number => targets[paper]! - score;
  const weights = members.map((papers) => {
    for (const [paper, strength] of papers) targets[paper] = strength;
    const size = (MAX_WEIGHTS * quota(papers)) / quotas;
    const fitted = learner.fit({ papers: [...papers.keys()], residual, curvature: 1 }, size);
    for (const paper of papers.keys()) targets[paper] = 0;
    return fitted;
  });
  return invertedIndex(weights, terms);
}

function trainSoftmax(
  start: EmbeddingSoftmax,
  examples: readonly SoftmaxExample[],
  { random, options }: TrainingContext,
): BaseModel["softmax"] {
  const softmax = structuredClone(start);
  runEpochs(examples, options.softmax.epochs, random, (example, decay) => {
    softmaxStep(softmax, example, options.softmax.rate * decay);
  });
  return { ...softmax, labelEmbeddings: quantize(softmax.labelEmbeddings, DIMENSIONS) };
}

/** The softmax is trained from `start`, over each paper's likely labels or, slowly, a `fullSoftmax` over all. */
export function trainBaseModel(
  encoded: readonly EncodedExample[],
  context: TrainingContext,
  start: EmbeddingSoftmax | undefined,
  fullSoftmax = false,
): BaseModel {
  const { space, terms } = context;
  const priors = new Float32Array(space.count);
  const sourcesOf = space.paths.map(() => new Set<string | number>());
  encoded.forEach(({ labels, source }, paper) => {
    addScaled(priors, labels, 1 / encoded.length);
    for (const label of labels.indexes) sourcesOf[label]!.add(source ?? paper);
  });
  const sources = new Set(encoded.map(({ source }, paper) => source ?? paper)).size;
  const weights = trainRidge(encoded, context);
  const vectors = encoded.map(({ text }) => pruned(text.whole, TERMS_PER_NEIGHBOUR));
  const allLabels = [...space.paths.keys()];
  const softmaxExample = ({ text, labels }: EncodedExample, at: number): SoftmaxExample => {
    if (fullSoftmax) return { embedding: text.embedding!, labels, candidates: allLabels };
    const scores = dotProducts(weights, vectors[at]!).subarray(0, space.count);
    const candidates = [...new Set([...labels.indexes, ...topK(scores, SOFTMAX_CANDIDATES)])];
    return { embedding: text.embedding!, labels, candidates };
  };
  return {
    weights,
    papers: invertedIndex(vectors.slice(0, MAX_NEIGHBOURS), terms),
    labels: rowsOf(encoded.slice(0, MAX_NEIGHBOURS).map(({ labels }) => labels)),
    priors,
    sourcePriors: Float32Array.from(sourcesOf, ({ size }) => size / (sources || 1)),
    softmax: start && trainSoftmax(start, encoded.map(softmaxExample), context),
  };
}

/** Whether the text is among the papers that kNN searches: its product with one is that with itself. */
export function holdsPaper({ papers }: BaseModel, { whole }: EncodedText): boolean {
  const vector = pruned(whole, TERMS_PER_NEIGHBOUR);
  const own = vector.values.reduce((sum, value) => sum + value ** 2, 0);
  return dotProducts(papers, vector).some((dot) => Math.abs(dot / own - 1) < QUANTIZATION_ERROR);
}
