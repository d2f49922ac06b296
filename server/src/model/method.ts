import type { Concept, Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Language } from "./text/languages.ts";
import type { PaperText } from "./text/paper-text.ts";
import type { Published } from "./ranking.ts";
import type { WordVectors } from "./text/word-vectors.ts";

/** A training example. */
export interface Example extends PaperText {
  readonly id: string;
  /** Concept ids, most relevant first. */
  readonly labels: readonly string[];
  /** The 1998 descriptors that it gave, by code. */
  readonly descriptors?: Readonly<Record<string, readonly string[]>>;
  /** Its group or venue. Folds never split one. */
  readonly source?: string;
}

/** What a method needs in order to train and to predict. */
export interface ModelContext {
  readonly taxonomy: Taxonomy;
  readonly language: Language;
  /** Reads the English word vectors that come with the product. */
  readonly vectors?: () => WordVectors;
}

export interface TrainingSet extends ModelContext {
  readonly examples: readonly Example[];
  /** Papers that a language model labelled. A method may learn from them, and is never tested on them. */
  readonly modelLabelled?: readonly Example[];
  readonly seed: number;
  /** Whether a method may train for longer, to be a little more accurate. */
  readonly thorough?: boolean;
  /** Called now and then with the share of the work that is done. */
  readonly progress?: (done: number) => void;
}

export interface Prediction {
  /** From 0 to 1, for each of `taxonomy.concepts`. */
  readonly probabilities: Float32Array;
  /** The indexes of the concepts that the method itself decides on, if it makes such a decision. */
  readonly chosen?: readonly number[];
  /** Why the method recommends nothing for this text. */
  readonly abstention?: string;
  /** A declared concept with less support than this is unlikely. Without it, the method has no opinions. */
  readonly minSupport?: (concept: Concept) => number;
  /** The text's own words that support a concept, strongest first. */
  readonly evidence?: (concept: Concept) => string[];
  /** The 1998 descriptors that fit under a code. */
  readonly descriptors?: (concept: Concept) => string[];
  /** The training papers that are most like the text, nearest first. */
  readonly similar?: () => Published[];
}

export type NumberArray =
  Float32Array | Int32Array | Uint32Array | Uint16Array | Int8Array | Uint8Array;

/** What a classifier is stored as: JSON in which any value may also be a typed array. */
export type Stored =
  | NumberArray
  | string
  | number
  | boolean
  | null
  | undefined
  | readonly Stored[]
  | { readonly [name: string]: Stored };

export interface Classifier {
  predict(text: PaperText): Prediction;
  /** Whether the word is in its vocabulary, and so is not a typo. */
  readonly knows?: (word: string) => boolean;
  /** Whether the text is one of its model-labelled training papers, which have no stored fingerprint. */
  readonly isModelLabelled?: (text: PaperText) => boolean;
}

/** The contract of every method: train parameters that are plain data, then predict with them. */
export interface Method<Params extends Stored = Stored> {
  train(trainingSet: TrainingSet): Params;
  open(params: Params, context: ModelContext): Classifier;
  /** For a method that learns incrementally: its parameters after these further examples. */
  extend?(params: Params, trainingSet: TrainingSet): Params;
}
