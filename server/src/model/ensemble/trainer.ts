import { dequantize } from "../math/dense.ts";
import { foldsBySource } from "../math/folds.ts";
import type { Example, TrainingSet } from "../method.ts";
import { seededRandom, shuffled } from "../math/random.ts";
import { conceptTerms, paperTerms, termsOf } from "../text/terms.ts";
import { LabelSpace, countLabels } from "../label-space.ts";
import { buildVocabulary, type Vocabulary } from "../text/vocabulary.ts";
import { embed, type WordVectors } from "../text/word-vectors.ts";
import type { Candidates } from "./candidates.ts";
import { PATIENT, QUICK, type Hyperparameters } from "./hyperparameters.ts";
import { trainBaseModel, type TrainingContext, type EncodedExample } from "./base-training.ts";
import { initialSoftmax } from "./embedding-softmax.ts";
import { indexNotes, type Notes } from "./notes.ts";
import { score, type Ensemble } from "./ensemble.ts";
import { encodeText } from "./encoded-text.ts";
import { BaseModel } from "./base-model.ts";

/** What a model labelled, best first, counts for less and less. */
const MODEL_LABEL_WEIGHTS = [1, 0.7, 0.5, 0.4];
/** More papers than this do not improve the ranker. */
const MAX_RANKER_PAPERS = 3500;
/** In a small corpus, every term counts. */
const SMALL_CORPUS = 500;

/** A training paper, as a panel that never saw its group judged it. */
export interface OutOfFoldPrediction {
  readonly example: Example;
  readonly fold: number;
  /** What the panel was shown: a draft may have no keywords yet, or only a title. */
  readonly view: "whole" | "no keywords" | "title";
  readonly candidates: Candidates;
}

export const vectorsFor = ({
  language,
  vectors,
}: Pick<TrainingSet, "language" | "vectors">): WordVectors | undefined =>
  language === "en" ? vectors?.() : undefined;

export const modelLabelWeight = (place: number): number =>
  MODEL_LABEL_WEIGHTS[place] ?? MODEL_LABEL_WEIGHTS.at(-1)!;

/** Trains panels on a lesson: on all of it, or with a fold held out. */
export class Trainer {
  readonly labelSpace: LabelSpace;
  readonly hyperparameters: Hyperparameters;
  readonly random: () => number;
  readonly vocabulary: Vocabulary;
  /** The lesson's examples in a random order, so that any first few are a fair sample. */
  readonly examples: readonly Example[];
  readonly encoded: readonly EncodedExample[];
  /** How often authors declared each of `taxonomy.concepts`. */
  readonly labelCounts: Float32Array;
  readonly #vectors: WordVectors | undefined;
  readonly #notes: Notes;
  readonly #modelLabelled: BaseModel | undefined;
  readonly #trainingContext: TrainingContext;

  constructor(private readonly trainingSet: TrainingSet) {
    const { taxonomy, language, modelLabelled = [] } = trainingSet;
    const labelSpace = (this.labelSpace = LabelSpace.in(taxonomy));
    const hyperparameters = (this.hyperparameters = trainingSet.patient ? PATIENT : QUICK);
    const vectors = (this.#vectors = vectorsFor(trainingSet));
    const random = (this.random = seededRandom(trainingSet.seed));
    this.examples = shuffled(trainingSet.examples, random).filter(
      ({ labels }) => labelSpace.named(labels).length > 0,
    );
    this.labelCounts = countLabels(this.examples, taxonomy);

    const papers = [...this.examples, ...modelLabelled];
    const texts = papers.map((paper) => paperTerms(paper, language));
    const descriptions = labelSpace.paths.map(([concept]) => conceptTerms(concept!, language));
    const synonyms = labelSpace.paths.map(([concept]) =>
      termsOf(concept!.synonyms?.join("\n") ?? "", language),
    );
    const min = papers.length < SMALL_CORPUS ? { word: 1, bigram: 2 } : { word: 2, bigram: 4 };
    const vocabulary = (this.vocabulary = buildVocabulary(
      texts.map(({ whole }) => whole),
      min,
      [...descriptions, ...synonyms.filter(({ length }) => length > 0)],
    ));
    this.#notes = indexNotes(labelSpace, vocabulary, language);

    const encoded = papers.map(({ labels, source }, at): EncodedExample => {
      const indexes = new Uint32Array(labelSpace.named(labels));
      const values = Float32Array.from(indexes, (_, place) =>
        at < this.examples.length ? 1 : modelLabelWeight(place),
      );
      return {
        text: encodeText(texts[at]!, vocabulary, vectors),
        labels: { indexes, values },
        source,
      };
    });
    const others = encoded
      .splice(this.examples.length)
      .filter(({ labels }) => labels.indexes.length > 0);
    this.encoded = encoded;

    const embeddingSoftmax =
      vectors && initialSoftmax(descriptions.map((terms) => embed(vectors, terms)));
    const trainingContext = {
      labelSpace,
      terms: vocabulary.terms.length,
      random,
      embeddingSoftmax,
      hyperparameters,
      fullSoftmax: true,
    };
    this.#modelLabelled =
      others.length > 0
        ? new BaseModel(trainBaseModel(others, trainingContext), labelSpace)
        : undefined;
    const pretrained = this.#modelLabelled?.params.embeddingSoftmax;
    const start = pretrained
      ? { ...pretrained, labelEmbeddings: dequantize(pretrained.labelEmbeddings) }
      : embeddingSoftmax;
    this.#trainingContext = { ...trainingContext, embeddingSoftmax: start, fullSoftmax: false };
  }

  ensemble(encoded: readonly EncodedExample[] = this.encoded): Ensemble {
    const authors = new BaseModel(trainBaseModel(encoded, this.#trainingContext), this.labelSpace);
    return {
      labelSpace: this.labelSpace,
      notes: this.#notes,
      authors,
      modelLabelled: this.#modelLabelled,
    };
  }

  /** Out-of-fold judgements, which show how far each signal holds on papers from a new group. */
  outOfFold(): OutOfFoldPrediction[] {
    const { language, seed, progress } = this.trainingSet;
    const folds = foldsBySource(this.examples, this.hyperparameters.folds, seed);
    return [...new Set(folds)].flatMap((fold, done) => {
      progress?.((done + 1) / (this.hyperparameters.folds + 2));
      const ensemble = this.ensemble(this.encoded.filter((_, at) => folds[at] !== fold));
      return this.examples
        .slice(0, MAX_RANKER_PAPERS)
        .flatMap((example, at): OutOfFoldPrediction[] => {
          if (folds[at] !== fold) return [];
          const predictions: OutOfFoldPrediction[] = [
            { example, fold, view: "whole", candidates: score(ensemble, this.encoded[at]!.text) },
          ];
          const draft = (view: OutOfFoldPrediction["view"], abstract: string): void => {
            const text = encodeText(
              paperTerms({ title: example.title, abstract, keywords: [] }, language),
              this.vocabulary,
              this.#vectors,
            );
            predictions.push({ example, fold, view, candidates: score(ensemble, text) });
          };
          if (at % 3 === 0) draft("title", "");
          else if (at % 6 === 1 && example.keywords.length > 0)
            draft("no keywords", example.abstract);
          return predictions;
        });
    });
  }
}
