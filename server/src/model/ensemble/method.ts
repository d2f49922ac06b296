import type { Concept } from "../../taxonomy/taxonomy.ts";
import { PhraseExtractor } from "../text/evidence.ts";
import { entryOf } from "../math/inverted-index.ts";
import type { Classifier, TrainingSet, Method, ModelContext } from "../method.ts";
import { buildPaperIndex, getPaper, type PaperIndex } from "../store/paper-index.ts";
import type { SparseVector } from "../math/sparse.ts";
import { paperTerms, termsOf } from "../text/terms.ts";
import { LabelSpace } from "../label-space.ts";
import { indexOf, type Vocabulary } from "../text/vocabulary.ts";
import { chooseDescriptors, learnDescriptors, type DescriptorProfiles } from "./descriptors.ts";
import { fitMinSupport, trainRanker } from "./ranker-training.ts";
import { abstentionReason, capped, medianIdf } from "./out-of-domain.ts";
import { MAX_NEIGHBOURS, type BaseParams } from "./base-training.ts";
import type { Notes } from "./notes.ts";
import { score, probabilitiesOf } from "./ensemble.ts";
import { spreadOverPaths } from "./paths.ts";
import type { Ranker } from "./ranker.ts";
import { encodeText } from "./encoded-text.ts";
import { Trainer, vectorsFor } from "./trainer.ts";
import { BaseModel } from "./base-model.ts";

type Params = {
  readonly vocabulary: Vocabulary;
  readonly notes: Notes;
  readonly authors: BaseParams;
  readonly modelLabelled: BaseParams | undefined;
  readonly ranker: Ranker;
  /** How often authors declared each of `taxonomy.concepts`. */
  readonly labelCounts: Float32Array;
  readonly minSupport: number;
  readonly medianIdf: number;
  readonly descriptors: DescriptorProfiles | undefined;
  /** The papers of `authors`, in its order. */
  readonly paperIndex: PaperIndex;
};

/** Less alike than this, a paper merely shares a word or two. */
const MIN_SIMILARITY = 0.06;

function train(trainingSet: TrainingSet): Params {
  const trainer = new Trainer(trainingSet);
  const { labelSpace, vocabulary, examples, encoded, labelCounts } = trainer;
  const predictions = trainer.outOfFold();
  const ranker = trainRanker(predictions, trainer, trainer.random);
  const { notes, authors, modelLabelled } = trainer.ensemble();
  const papers = examples.map((example, at) => ({ example, text: encoded[at]!.text.whole }));
  return {
    vocabulary,
    notes,
    authors: authors.params,
    modelLabelled: modelLabelled?.params,
    ranker,
    labelCounts,
    minSupport: fitMinSupport(predictions, ranker, labelSpace, labelCounts),
    medianIdf: medianIdf(
      encoded.map(({ text }) => text),
      vocabulary,
    ),
    descriptors: learnDescriptors(papers, vocabulary, trainingSet),
    paperIndex: buildPaperIndex(examples.slice(0, MAX_NEIGHBOURS)),
  };
}

/** What each of a text's terms adds to a topic's linear scores and to its cosine with the notes. */
function contributions(
  { vocabulary, notes, authors, modelLabelled }: Params,
  text: SparseVector,
  label: number,
): Map<number, number> {
  const tables = [
    notes.descriptions,
    authors.weights,
    ...(modelLabelled ? [modelLabelled.weights] : []),
  ];
  const strengths = new Map<number, number>();
  text.indexes.forEach((term, at) => {
    let weight = 0;
    for (const table of tables) weight += entryOf(table, label, term);
    if (weight !== 0) strengths.set(vocabulary.terms[term]!, weight * text.values[at]!);
  });
  return strengths;
}

function open(params: Params, context: ModelContext): Classifier {
  const { taxonomy, language } = context;
  const { vocabulary, notes, ranker, labelCounts, minSupport, descriptors, paperIndex } = params;
  if (notes.nameOffsets.some((name) => name > notes.names.steps.length))
    throw new RangeError("A topic has names past the last");
  const labelSpace = LabelSpace.in(taxonomy);
  const vectors = params.authors.embeddingSoftmax && vectorsFor(context);
  const authors = new BaseModel(params.authors, labelSpace);
  const modelLabelled = params.modelLabelled && new BaseModel(params.modelLabelled, labelSpace);
  return {
    knows: (word) => termsOf(word, language).every((term) => indexOf(vocabulary, term) >= 0),
    predict(paper) {
      const text = encodeText(paperTerms(paper, language), vocabulary, vectors);
      const candidates = score({ labelSpace, notes, authors, modelLabelled }, text);
      const byLabel = probabilitiesOf(candidates, ranker);
      const abstention = abstentionReason(text, byLabel, params, language);
      let extractor: PhraseExtractor | undefined;
      return {
        probabilities: spreadOverPaths(
          abstention ? capped(byLabel) : byLabel,
          labelSpace,
          labelCounts,
        ),
        abstention,
        minSupport,
        evidence: (concept: Concept) =>
          (extractor ??= new PhraseExtractor(paper, language)).quote(
            contributions(params, text.whole, labelSpace.of(concept)),
          ),
        descriptors: descriptors && chooseDescriptors(descriptors, taxonomy, text.whole),
        similar: () =>
          candidates.neighbours
            .filter(({ similarity }) => similarity >= MIN_SIMILARITY)
            .map(({ paper }) => getPaper(paperIndex, paper)),
      };
    },
  };
}

/** Several weak signals for each concept, joined by a ranker that is fitted out of fold. */
export const defaultMethod: Method<Params> = { train, open };
