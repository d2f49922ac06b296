import { countLabels, LabelSpace } from "../label-space.ts";
import { dequantize } from "../math/dense.ts";
import { seededRandom, shuffled } from "../math/random.ts";
import type { SparseVector } from "../math/sparse.ts";
import type { Example, ModelContext, TrainingSet } from "../method.ts";
import type { PaperText } from "../text/paper-text.ts";
import { conceptTerms, paperTerms, termsOf } from "../text/terms.ts";
import { buildVocabulary, type Vocabulary } from "../text/vocabulary.ts";
import { embed, type WordVectors } from "../text/word-vectors.ts";
import { trainBaseModel, type EncodedExample, type TrainingContext } from "./base-training.ts";
import { initialSoftmax } from "./embedding-softmax.ts";
import { encodeText, type EncodedText } from "./encoded-text.ts";
import type { Ensemble } from "./ensemble.ts";
import { QUICK, THOROUGH } from "./hyperparameters.ts";
import { indexNotes } from "./notes.ts";

/** A training set, encoded once, on any part of which an ensemble can be trained. */
export interface Trainer extends TrainingContext {
  readonly vocabulary: Vocabulary;
  /** The authors' papers in a random order, so that any first few are a fair sample. */
  readonly examples: readonly (EncodedExample & { readonly example: Example })[];
  /** How often authors declared each of `taxonomy.concepts`. */
  readonly labelCounts: Float32Array;
  readonly encode: (paper: PaperText) => EncodedText;
  readonly train: (examples: readonly EncodedExample[]) => Ensemble;
}

/** The weights of a model-labelled paper's labels, best first. */
const MODEL_LABEL_WEIGHTS = [1, 0.7, 0.5, 0.4];
/** In a corpus of fewer papers, a word that occurs once is kept too. */
const SMALL_CORPUS = 500;

export const vectorsFor = ({ language, vectors }: ModelContext): WordVectors | undefined =>
  language === "en" ? vectors?.() : undefined;

/** The last of the `weights` also holds for any further labels. */
export const weighted = (labels: number[], weights = MODEL_LABEL_WEIGHTS): SparseVector => ({
  indexes: new Uint32Array(labels),
  values: Float32Array.from(labels, (_, place) => weights[place] ?? weights.at(-1)!),
});

export function createTrainer(set: TrainingSet): Trainer {
  const { taxonomy, language } = set;
  const space = LabelSpace.in(taxonomy);
  const vectors = vectorsFor(set);
  const random = seededRandom(set.seed);
  const isLabelled = ({ labels }: Example): boolean => space.named(labels).length > 0;
  const own = shuffled(set.examples, random).filter(isLabelled);
  const papers = [...own, ...(set.modelLabelled ?? [])];

  const texts = papers.map((paper) => paperTerms(paper, language));
  const descriptions = space.concepts.map((concept) => conceptTerms(concept, language));
  const synonyms = space.concepts.map(({ synonyms = [] }) =>
    termsOf(synonyms.join("\n"), language),
  );
  const vocabulary = buildVocabulary(
    texts.map(({ whole }) => whole),
    papers.length < SMALL_CORPUS ? { word: 1, bigram: 2 } : { word: 2, bigram: 4 },
    [...descriptions, ...synonyms.filter(({ length }) => length > 0)],
  );
  const encoded = papers.map((example, at) => ({
    example,
    source: example.source,
    text: encodeText(texts[at]!, vocabulary, vectors),
    labels: weighted(space.named(example.labels), at < own.length ? [1] : MODEL_LABEL_WEIGHTS),
  }));

  const options = set.thorough ? THOROUGH : QUICK;
  const context = { space, terms: vocabulary.terms.length, random, options };
  const notes = indexNotes(space, vocabulary, language);
  let start = vectors && initialSoftmax(descriptions.map((terms) => embed(vectors, terms)));
  const others = encoded.slice(own.length).filter(({ example }) => isLabelled(example));
  const modelLabelled =
    others.length > 0 ? trainBaseModel(others, context, start, true) : undefined;
  const pretrained = modelLabelled?.softmax;
  if (pretrained)
    start = { ...pretrained, labelEmbeddings: dequantize(pretrained.labelEmbeddings) };
  return {
    ...context,
    vocabulary,
    examples: encoded.slice(0, own.length),
    labelCounts: countLabels(own, taxonomy),
    encode: (paper) => encodeText(paperTerms(paper, language), vocabulary, vectors),
    train: (some) => ({ notes, authors: trainBaseModel(some, context, start), modelLabelled }),
  };
}
