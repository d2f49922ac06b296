import { LabelSpace } from "../label-space.ts";
import { entryOf } from "../math/inverted-index.ts";
import type { SparseVector } from "../math/sparse.ts";
import type { Classifier, Method, ModelContext, TrainingSet } from "../method.ts";
import { buildPaperIndex, getPaper, type PaperIndex } from "../store/paper-index.ts";
import { PhraseExtractor } from "../text/evidence.ts";
import { paperTerms, termsOf } from "../text/terms.ts";
import { indexOf, type Vocabulary } from "../text/vocabulary.ts";
import { holdsPaper, MAX_NEIGHBOURS } from "./base-training.ts";
import { chooseDescriptors, trainDescriptors, type DescriptorProfiles } from "./descriptors.ts";
import { encodeText } from "./encoded-text.ts";
import { candidatesOf, probabilitiesOf, type Ensemble } from "./ensemble.ts";
import { minSupportOf } from "./min-support.ts";
import { abstentionReason, capped, medianIdf } from "./out-of-domain.ts";
import { spreadOverPaths } from "./paths.ts";
import { fitMinSupport, predictOutOfFold, trainRanker } from "./ranker-training.ts";
import type { Ranker } from "./ranker.ts";
import { createTrainer, vectorsFor } from "./trainer.ts";

type Params = Ensemble & {
  readonly vocabulary: Vocabulary;
  readonly ranker: Ranker;
  /** How often authors declared each of `taxonomy.concepts`. */
  readonly labelCounts: Float32Array;
  readonly minSupport: number;
  readonly medianIdf: number;
  readonly descriptors: DescriptorProfiles | undefined;
  /** The papers of `authors`, in its order. */
  readonly paperIndex: PaperIndex;
};

/** Below this cosine, two papers only share a word or two. */
const MIN_SIMILARITY = 0.06;

function train(set: TrainingSet): Params {
  const trainer = createTrainer(set);
  const { vocabulary, examples, labelCounts } = trainer;
  const predictions = predictOutOfFold(trainer, set);
  const ranker = trainRanker(predictions, trainer);
  return {
    vocabulary,
    ...trainer.train(examples),
    ranker,
    labelCounts,
    minSupport: fitMinSupport(predictions, ranker, trainer),
    medianIdf: medianIdf(examples, vocabulary),
    descriptors: trainDescriptors(trainer, set),
    paperIndex: buildPaperIndex(examples.slice(0, MAX_NEIGHBOURS).map(({ example }) => example)),
  };
}

/** What each of a text's terms adds to a label's linear scores and to its cosine with the notes. */
function contributions(params: Params, text: SparseVector, label: number): Map<number, number> {
  const { vocabulary, notes, authors, modelLabelled } = params;
  const strengths = new Map<number, number>();
  text.indexes.forEach((term, at) => {
    let weight = entryOf(notes.descriptions, label, term) + entryOf(authors.weights, label, term);
    if (modelLabelled) weight += entryOf(modelLabelled.weights, label, term);
    if (weight !== 0) strengths.set(vocabulary.terms[term]!, weight * text.values[at]!);
  });
  return strengths;
}

function open(params: Params, context: ModelContext): Classifier {
  const { taxonomy, language } = context;
  const { vocabulary, notes, ranker, labelCounts, descriptors, paperIndex } = params;
  if (notes.nameOffsets.some((offset) => offset > notes.names.steps.length))
    throw new RangeError("A label's names are out of range");
  const space = LabelSpace.in(taxonomy);
  const vectors = params.authors.softmax && vectorsFor(context);
  const minSupport = minSupportOf(params.minSupport, space, labelCounts);
  return {
    knows: (word) => termsOf(word, language).every((term) => indexOf(vocabulary, term) >= 0),
    isModelLabelled: (paper) =>
      !!params.modelLabelled &&
      holdsPaper(params.modelLabelled, encodeText(paperTerms(paper, language), vocabulary)),
    predict(paper) {
      const text = encodeText(paperTerms(paper, language), vocabulary, vectors);
      const candidates = candidatesOf(params, space, text);
      const byLabel = probabilitiesOf(candidates, ranker);
      const abstention = abstentionReason(text, byLabel, params, language);
      let extractor: PhraseExtractor | undefined;
      return {
        probabilities: spreadOverPaths(abstention ? capped(byLabel) : byLabel, space, labelCounts),
        abstention,
        minSupport,
        evidence(concept) {
          extractor ??= new PhraseExtractor(paper, language);
          return extractor.quote(contributions(params, text.whole, space.of(concept)));
        },
        descriptors: descriptors && chooseDescriptors(descriptors, taxonomy, text.whole),
        similar: () =>
          candidates.neighbours
            .filter(({ similarity }) => similarity >= MIN_SIMILARITY)
            .map(({ paper }) => getPaper(paperIndex, paper)),
      };
    },
  };
}

/** A stacked ensemble: base models give features for each concept, and a ranker trained out of fold joins them. */
export const defaultMethod: Method<Params> = { train, open };
