import type { LabelSpace } from "../label-space.ts";
import { dotQuantizedRow, type QuantizedRows } from "../math/dense.ts";
import { dotProducts, type InvertedIndex } from "../math/inverted-index.ts";
import { addScaled, rowAt, type SparseRows } from "../math/sparse.ts";
import { topK } from "../math/top-k.ts";
import { softmaxOver } from "./embedding-softmax.ts";
import type { EncodedText } from "./encoded-text.ts";
import { maxOver, relative, type BaseScores, type Features } from "./features.ts";

/** Ridge, kNN and softmax classifiers, trained on one corpus: the authors' or the model-labelled one. */
export type BaseModel = {
  /** Ridge weights for each label, and then for each label's whole branch. */
  readonly weights: InvertedIndex;
  /** The papers that kNN searches, and their labels. */
  readonly papers: InvertedIndex;
  readonly labels: SparseRows;
  /** For each label, the share of the papers, and of their sources, that declare it. */
  readonly priors: Float32Array;
  readonly sourcePriors: Float32Array;
  readonly softmax?: { readonly labelEmbeddings: QuantizedRows; readonly biases: Float32Array };
};

export interface Neighbour {
  readonly paper: number;
  readonly similarity: number;
}

const NEIGHBOURS = 30;

/** For every label, its softmax probability among the `candidates`. Undefined without word vectors. */
export function softmaxAmong(
  { softmax }: BaseModel,
  candidates: readonly number[],
  { embedding }: EncodedText,
): Float32Array | undefined {
  if (!softmax || !embedding) return undefined;
  const dot = (label: number): number => dotQuantizedRow(softmax.labelEmbeddings, label, embedding);
  const among = softmaxOver(candidates, softmax.biases, dot);
  const shares = new Float32Array(softmax.biases.length);
  for (let at = 0; at < among.length; at++) shares[candidates[at]!] = among[at]!;
  return shares;
}

export function scoreBaseModel(
  model: BaseModel,
  space: LabelSpace,
  text: EncodedText,
): BaseScores & { readonly neighbours: readonly Neighbour[] } {
  const linear = dotProducts(model.weights, text.whole);
  const own = linear.subarray(0, space.count);
  const branch = linear.subarray(space.count);

  const cosines = dotProducts(model.papers, text.whole);
  const nearest = topK(cosines, NEIGHBOURS, 0);
  const totalWeight = nearest.reduce((sum, paper) => sum + cosines[paper]! ** 2, 0);
  const votes = new Float32Array(space.count);
  for (const paper of nearest)
    addScaled(votes, rowAt(model.labels, paper), cosines[paper]! ** 2 / totalWeight);

  const scores = own.slice();
  for (let label = 0; label < scores.length; label++) scores[label]! += 0.5 * votes[label]!;
  return {
    neighbours: nearest.map((paper) => ({ paper, similarity: cosines[paper]! })),
    scores,
    features: (candidates) => ({
      "linear.own": (label) => own[label]!,
      "linear.relative": relative(own, candidates),
      "linear.branch": (label) => (space.hasBranch(label) ? branch : own)[label]!,
      "linear.parent": maxOver(branch, space.parents),
      "linear.area": maxOver(branch, space.areas),
      "votes.own": (label) => Math.sqrt(votes[label]!),
      "votes.parent": maxOver(space.branchSums(votes), space.parents),
      "votes.weight": () => Math.sqrt(totalWeight),
      "prior.papers": (label) => Math.log(model.priors[label]! + 1e-4),
      "prior.sources": (label) => Math.log(model.sourcePriors[label]! + 2e-3),
      ...softmaxFeatures(softmaxAmong(model, candidates, text), space),
    }),
  };
}

function softmaxFeatures(shares: Float32Array | undefined, space: LabelSpace): Features {
  if (!shares) return {};
  const sums = space.branchSums(shares);
  const inParent = maxOver(sums, space.parents);
  const inArea = maxOver(sums, space.areas);
  return {
    "softmax.log": (label) => Math.log(shares[label]! + 1e-6),
    "softmax.own": (label) => Math.sqrt(shares[label]!),
    "softmax.branch": (label) => Math.sqrt(sums[label]!),
    "softmax.parent": (label) => Math.sqrt(inParent(label)),
    "softmax.area": (label) => Math.sqrt(inArea(label)),
  };
}
