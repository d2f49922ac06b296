import type { LabelSpace } from "../label-space.ts";
import { scaled } from "../math/sparse.ts";
import { approximateTopK, topK } from "../math/top-k.ts";
import { scoreBaseModel, softmaxAmong, type BaseModel, type Neighbour } from "./base-model.ts";
import type { EncodedText } from "./encoded-text.ts";
import type { BaseScores, Features } from "./features.ts";
import { scoreNotes, type Notes } from "./notes.ts";
import { rankAll, type Ranker } from "./ranker.ts";

/** The model-labelled papers have a base model of their own, so that the ranker learns how far to trust it. */
export type Ensemble = {
  readonly notes: Notes;
  readonly authors: BaseModel;
  readonly modelLabelled: BaseModel | undefined;
};

/** The labels that the ranker scores for one text. */
export interface Candidates {
  readonly labels: readonly number[];
  /** The features' names, such as `authors.linear.own`. The first is `blend`. */
  readonly names: readonly string[];
  /** A row of features for each candidate. */
  readonly rows: Float32Array;
  /** For every label, a rough probability from a fixed blend of the base scores. */
  readonly blend: Float32Array;
  /** The most similar of the authors' papers. */
  readonly neighbours: readonly Neighbour[];
}

const CANDIDATES = 80;
/** The softmax is the slowest step, so it covers only this many labels, unless the text has few words. */
const SHORTLIST = 300;
const FEW_WORDS = 40;
/** Smoothing, so that no label has a probability of zero. */
const MIN_SCORE = 0.02;
const MIN_SHARE = 1e-6;

/** The sum of the base scores, weighted by the softmax of the `reranker` and normalised. */
function blendOf(
  bases: readonly BaseScores[],
  text: EncodedText,
  reranker?: BaseModel,
): Float32Array {
  const blend = new Float32Array(bases[0]!.scores.length);
  for (const { scores } of bases) {
    for (let label = 0; label < blend.length; label++) blend[label]! += scores[label]!;
  }
  for (let label = 0; label < blend.length; label++)
    blend[label] = Math.max(0, blend[label]!) + MIN_SCORE;
  const shortlist = text.words < FEW_WORDS ? blend.length : SHORTLIST;
  const shares = reranker && softmaxAmong(reranker, approximateTopK(blend, shortlist), text);
  let total = 0;
  for (let label = 0; label < blend.length; label++) {
    total += blend[label]! *= shares ? Math.sqrt(shares[label]! + MIN_SHARE) : blend[label]!;
  }
  for (let label = 0; label < blend.length; label++) blend[label]! /= total;
  return blend;
}

export function candidatesOf(ensemble: Ensemble, space: LabelSpace, text: EncodedText): Candidates {
  const { notes, authors, modelLabelled } = ensemble;
  const bases = {
    notes: scoreNotes(notes, space, text),
    authors: scoreBaseModel(authors, space, text),
    ...(modelLabelled && { modelLabelled: scoreBaseModel(modelLabelled, space, text) }),
  };
  const blend = blendOf(Object.values(bases), text, modelLabelled);
  const labels = topK(blend, CANDIDATES);
  const features = Object.entries<Features[string]>({
    blend: (label) => Math.log(blend[label]! + 1e-9),
    "tree.depth": (label) => space.concepts[label]!.depth,
    "tree.children": (label) => Math.log1p(space.concepts[label]!.children.length),
    "text.length": () => Math.log1p(text.words),
    "text.head": () => Math.log1p(text.head.indexes.length),
  });
  for (const [source, base] of Object.entries(bases)) {
    for (const [name, feature] of Object.entries(base.features(labels)))
      features.push([`${source}.${name}`, feature]);
  }
  const rows = new Float32Array(labels.length * features.length);
  features.forEach(([, feature], column) => {
    for (let row = 0; row < labels.length; row++)
      rows[row * features.length + column] = feature(labels[row]!);
  });
  const names = features.map(([name]) => name);
  return { labels, names, rows, blend, neighbours: bases.authors.neighbours };
}

/** A probability for every label. Other labels than the candidates get their blend, scaled to the last ten candidates. */
export function probabilitiesOf({ labels, rows, blend }: Candidates, ranker: Ranker): Float32Array {
  const ranked = rankAll(ranker, rows);
  const tailBlend = labels.slice(-10).reduce((sum, label) => sum + blend[label]!, 0);
  const scale = Math.min(1, ranked.subarray(-10).reduce((sum, p) => sum + p, 0) / tailBlend);
  const probabilities = scaled(blend, scale);
  labels.forEach((label, at) => (probabilities[label] = ranked[at]!));
  return probabilities;
}
