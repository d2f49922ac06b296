import { topK, approximateTopK } from "../math/top-k.ts";
import type { LabelSpace } from "../label-space.ts";
import type { BaseScores, Features } from "./features.ts";
import type { EncodedText } from "./encoded-text.ts";
import type { BaseModel } from "./base-model.ts";

/** The topics that are worth the ranker's time, with all that speaks for and against each. */
export interface Candidates {
  readonly labelSpace: readonly number[];
  /** The signals' names, such as `authors.linear.own`. The first is the first guess. */
  readonly names: readonly string[];
  /** A row of signals for each candidate. */
  readonly rows: Float32Array;
  /** For every topic, a share of belief from a fixed blend of the advice. */
  readonly blend: Float32Array;
}

const CANDIDATES = 80;
/** Meanings cost most, so only this many topics get one; all of them, if a few words are all there is. */
const SHORTLIST = 300;
const FEW_WORDS = 40;
/** These leave a chance to a topic that nothing points to. */
const MIN_SCORE = 0.02;
const MIN_SHARE = 1e-6;

/** The sum of the leads. A `reranker` weighs the best of them again, by what the text means. */
export function blendOf(
  baseScores: readonly BaseScores[],
  text: EncodedText,
  reranker: BaseModel | undefined,
): Float32Array {
  const blend = new Float32Array(baseScores[0]!.scores.length);
  for (const { scores } of baseScores) {
    for (let label = 0; label < blend.length; label++) blend[label]! += scores[label]!;
  }
  for (let label = 0; label < blend.length; label++)
    blend[label] = Math.max(0, blend[label]!) + MIN_SCORE;
  const shortlist = text.words < FEW_WORDS ? blend.length : SHORTLIST;
  const shares = reranker?.softmaxAmong(approximateTopK(blend, shortlist), text);
  let total = 0;
  for (let label = 0; label < blend.length; label++) {
    total += blend[label]! *= shares ? Math.sqrt(shares[label]! + MIN_SHARE) : blend[label]!;
  }
  for (let label = 0; label < blend.length; label++) blend[label]! /= total;
  return blend;
}

export function candidatesOf(
  baseScores: Readonly<Record<string, BaseScores>>,
  labelSpace: LabelSpace,
  text: EncodedText,
  blend: Float32Array,
): Candidates {
  const picked = topK(blend, CANDIDATES);
  const context: Features = {
    guess: (label) => Math.log(blend[label]! + 1e-9),
    "tree.depth": (label) => labelSpace.paths[label]![0]!.depth,
    "tree.children": (label) => Math.log1p(labelSpace.paths[label]![0]!.children.length),
    "text.length": () => Math.log1p(text.words),
    "text.head": () => Math.log1p(text.head.indexes.length),
  };
  const features = Object.entries(context);
  for (const [source, one] of Object.entries(baseScores)) {
    for (const [name, feature] of Object.entries(one.features(picked)))
      features.push([`${source}.${name}`, feature]);
  }
  const rows = new Float32Array(picked.length * features.length);
  features.forEach(([, feature], column) => {
    for (let row = 0; row < picked.length; row++)
      rows[row * features.length + column] = feature(picked[row]!);
  });
  return { labelSpace: picked, names: features.map(([name]) => name), rows, blend };
}
