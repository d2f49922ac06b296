import { topK } from "../math/top-k.ts";
import { dotQuantizedRow } from "../math/dense.ts";
import { dotProducts } from "../math/inverted-index.ts";
import { addScaled, rowAt } from "../math/sparse.ts";
import type { LabelSpace } from "../label-space.ts";
import { maxOver, relative, type BaseScores, type Features } from "./features.ts";
import type { BaseParams } from "./base-training.ts";
import { softmaxOver } from "./embedding-softmax.ts";
import type { EncodedText } from "./encoded-text.ts";

const NEIGHBOURS = 30;

export interface Neighbour {
  readonly paper: number;
  readonly similarity: number;
}

/** Knowledge, ready to be asked. */
export class BaseModel {
  constructor(
    readonly params: BaseParams,
    private readonly labelSpace: LabelSpace,
  ) {}

  /** For every topic, its share of belief among the `candidates`, by what the text means. */
  softmaxAmong(
    candidates: readonly number[],
    { embedding }: EncodedText,
  ): Float32Array | undefined {
    const { embeddingSoftmax } = this.params;
    if (!embeddingSoftmax || !embedding) return undefined;
    const among = softmaxOver(candidates, embeddingSoftmax.biases, (label) =>
      dotQuantizedRow(embeddingSoftmax.labelEmbeddings, label, embedding),
    );
    const shares = new Float32Array(this.labelSpace.count);
    for (let at = 0; at < among.length; at++) shares[candidates[at]!] = among[at]!;
    return shares;
  }

  score(text: EncodedText): BaseScores & { readonly neighbours: readonly Neighbour[] } {
    const { labelSpace, params } = this;
    const linear = dotProducts(params.weights, text.whole);
    const own = linear.subarray(0, labelSpace.count);
    const branch = linear.subarray(labelSpace.count);

    const cosines = dotProducts(params.papers, text.whole);
    const neighbours = topK(cosines, NEIGHBOURS, 0).map((paper) => ({
      paper,
      similarity: cosines[paper]!,
    }));
    const totalWeight = neighbours.reduce((sum, { similarity }) => sum + similarity ** 2, 0);
    const votes = new Float32Array(labelSpace.count);
    for (const { paper, similarity } of neighbours) {
      addScaled(votes, rowAt(params.labels, paper), similarity ** 2 / totalWeight);
    }

    const scores = own.slice();
    for (let label = 0; label < scores.length; label++) scores[label]! += 0.5 * votes[label]!;
    return {
      neighbours,
      scores,
      features: (candidates) => ({
        "linear.own": (label) => own[label]!,
        "linear.relative": relative(own, candidates),
        "linear.branch": (label) => (labelSpace.hasBranch(label) ? branch : own)[label]!,
        "linear.parent": maxOver(branch, labelSpace.parents),
        "linear.area": maxOver(branch, labelSpace.areas),
        "votes.own": (label) => Math.sqrt(votes[label]!),
        "votes.parent": maxOver(labelSpace.branchSums(votes), labelSpace.parents),
        "votes.nearness": () => Math.sqrt(totalWeight),
        "prior.papers": (label) => Math.log(params.priors[label]! + 1e-4),
        "prior.sources": (label) => Math.log(params.sourcePriors[label]! + 2e-3),
        ...this.#embeddingFeatures(candidates, text),
      }),
    };
  }

  #embeddingFeatures(candidates: readonly number[], text: EncodedText): Features {
    const shares = this.softmaxAmong(candidates, text);
    if (!shares) return {};
    const sums = this.labelSpace.branchSums(shares);
    const inParent = maxOver(sums, this.labelSpace.parents);
    const inArea = maxOver(sums, this.labelSpace.areas);
    return {
      "meaning.log": (label) => Math.log(shares[label]! + 1e-6),
      "meaning.own": (label) => Math.sqrt(shares[label]!),
      "meaning.branch": (label) => Math.sqrt(sums[label]!),
      "meaning.parent": (label) => Math.sqrt(inParent(label)),
      "meaning.area": (label) => Math.sqrt(inArea(label)),
    };
  }
}
