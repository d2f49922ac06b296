import { topK } from "../math/top-k.ts";
import { quantize, type QuantizedRows } from "../math/dense.ts";
import { LinearLearner } from "../math/linear.ts";
import { invertedIndex, dotProducts, pruned, type InvertedIndex } from "../math/inverted-index.ts";
import { runEpochs } from "../math/random.ts";
import { addScaled, rowsOf, type SparseRows, type SparseVector } from "../math/sparse.ts";
import type { LabelSpace } from "../label-space.ts";
import { DIMENSIONS } from "../text/word-vectors.ts";
import type { Hyperparameters } from "./hyperparameters.ts";
import { softmaxStep, type EmbeddingSoftmax } from "./embedding-softmax.ts";
import type { EncodedText } from "./encoded-text.ts";

/** A labelled paper, read. */
export interface EncodedExample {
  readonly text: EncodedText;
  /** Its topics, each with a strength of at most one. */
  readonly labels: SparseVector;
  readonly source: string | undefined;
}

/** What one body of labelled papers teaches: the authors' own, or the model-labelled ones. */
export type BaseParams = {
  /** Ridge weights for each topic, and then for each topic's whole branch. */
  readonly weights: InvertedIndex;
  /** The first `MAX_NEIGHBOURS` papers, and their labels. */
  readonly papers: InvertedIndex;
  readonly labels: SparseRows;
  /** For each topic, the share of the papers, and of their sources, that declare it. */
  readonly priors: Float32Array;
  readonly sourcePriors: Float32Array;
  readonly embeddingSoftmax?: {
    readonly labelEmbeddings: QuantizedRows;
    readonly biases: Float32Array;
  };
};

export interface TrainingContext {
  readonly labelSpace: LabelSpace;
  readonly terms: number;
  readonly random: () => number;
  /** Where the topics' meanings start, if there are word vectors. */
  readonly embeddingSoftmax: EmbeddingSoftmax | undefined;
  /** Whether every topic competes for each paper's meaning, and not only its likely ones. It is slow. */
  readonly fullSoftmax: boolean;
  readonly hyperparameters: Hyperparameters;
}

/** These three bound a model's size and the time of one answer, however large the corpus. */
const MAX_WEIGHTS = 500_000;
export const MAX_NEIGHBOURS = 12_000;
const TERMS_PER_NEIGHBOUR = 50;
const SOFTMAX_CANDIDATES = 40;

function trainRidge(
  encoded: readonly EncodedExample[],
  { labelSpace, terms, random, hyperparameters }: TrainingContext,
): InvertedIndex {
  const members = Array.from({ length: 2 * labelSpace.count }, () => new Map<number, number>());
  encoded.forEach(({ labels }, paper) => {
    labels.indexes.forEach((label, at) => {
      members[label]!.set(paper, labels.values[at]!);
      for (const above of labelSpace.lineages[label]!) {
        const branch = members[labelSpace.count + above]!;
        if (labelSpace.hasBranch(above))
          branch.set(paper, Math.min(1, (branch.get(paper) ?? 0) + labels.values[at]!));
      }
    });
  });

  const learner = new LinearLearner(
    encoded.map(({ text }) => text.whole),
    terms,
    random,
    hyperparameters.linear,
  );
  // A topic with more papers has more to remember.
  const quota = (papers: ReadonlyMap<number, number>): number => Math.sqrt(papers.size);
  const quotas = members.reduce((sum, papers) => sum + quota(papers), 0);
  const targets = new Float32Array(encoded.length);
  const residual = (paper: number, score: number): number => targets[paper]! - score;
  const weights = members.map((papers) => {
    for (const [paper, strength] of papers) targets[paper] = strength;
    const fitted = learner.fit(
      { papers: [...papers.keys()], residual, curvature: 1 },
      (MAX_WEIGHTS * quota(papers)) / quotas,
    );
    for (const paper of papers.keys()) targets[paper] = 0;
    return fitted;
  });
  return invertedIndex(weights, terms);
}

function trainSoftmax(
  encoded: readonly EncodedExample[],
  weights: InvertedIndex,
  trainingContext: TrainingContext,
): BaseParams["embeddingSoftmax"] {
  const { labelSpace, random, hyperparameters, fullSoftmax } = trainingContext;
  if (!trainingContext.embeddingSoftmax) return undefined;
  const embeddingSoftmax = structuredClone(trainingContext.embeddingSoftmax);
  const allLabels = [...labelSpace.paths.keys()];
  const examples = encoded.map(({ text, labels }) => {
    const likely = (): number[] =>
      topK(
        dotProducts(weights, pruned(text.whole, TERMS_PER_NEIGHBOUR)).subarray(0, labelSpace.count),
        SOFTMAX_CANDIDATES,
      );
    const candidates = fullSoftmax ? allLabels : [...new Set([...labels.indexes, ...likely()])];
    return { embedding: text.embedding!, labels, candidates };
  });
  runEpochs(examples, hyperparameters.embedding.epochs, random, (example, decay) => {
    softmaxStep(embeddingSoftmax, example, hyperparameters.embedding.rate * decay);
  });
  return {
    labelEmbeddings: quantize(embeddingSoftmax.labelEmbeddings, DIMENSIONS),
    biases: embeddingSoftmax.biases,
  };
}

export function trainBaseModel(
  encoded: readonly EncodedExample[],
  trainingContext: TrainingContext,
): BaseParams {
  const { labelSpace, terms } = trainingContext;
  const priors = new Float32Array(labelSpace.count);
  const sourcesOf = labelSpace.paths.map(() => new Set<string | number>());
  encoded.forEach(({ labels, source }, paper) => {
    addScaled(priors, labels, 1 / encoded.length);
    for (const label of labels.indexes) sourcesOf[label]!.add(source ?? paper);
  });
  const sources = new Set(encoded.map(({ source }, paper) => source ?? paper)).size;
  const weights = trainRidge(encoded, trainingContext);
  const neighbours = encoded.slice(0, MAX_NEIGHBOURS);
  return {
    weights,
    papers: invertedIndex(
      neighbours.map(({ text }) => pruned(text.whole, TERMS_PER_NEIGHBOUR)),
      terms,
    ),
    labels: rowsOf(neighbours.map(({ labels }) => labels)),
    priors,
    sourcePriors: Float32Array.from(sourcesOf, ({ size }) => size / (sources || 1)),
    embeddingSoftmax: trainSoftmax(encoded, weights, trainingContext),
  };
}
