import type { Schemes } from "../taxonomy/schemes.ts";
import { Taxonomy, type AcmScheme, type TaxonomyOutline } from "../taxonomy/taxonomy.ts";
import { withHabits, type Habits } from "./adaptation/weights.ts";
import type { Language } from "./text/languages.ts";
import type { Classifier, Lesson, PaperText, Stored, Subject } from "./method.ts";
import { methodNamed } from "./methods.ts";
import { rank } from "./rank.ts";
import type { Ranking, RankOptions, Suggestion } from "./ranking.ts";
import { search } from "./search.ts";
import type { WordVectors } from "./text/word-vectors.ts";

/** All that a model file holds. */
export interface ModelData {
  /** The name of one of ACM's schemes, or a user's whole tree. */
  readonly taxonomy: AcmScheme | TaxonomyOutline;
  readonly language: Language;
  readonly method: string;
  /** Absent from a model that builds on the scheme's shipped one, and so improves with each release. */
  readonly learnt?: Stored;
  /** Corrections to what was learnt, applied in order. */
  readonly habits?: readonly Habits[];
  /** Fingerprints of the training papers, so that the model is never judged on one of them. */
  readonly trainedOn?: Uint32Array;
  /** The checksum of the word vectors that `learnt` was trained with, if it uses any. */
  readonly wordVectors?: number;
}

/** What comes with the product, and what any model may build on. */
export interface ShippedModels {
  readonly schemes: Schemes;
  readonly model: (scheme: AcmScheme) => Model;
  readonly vectors: () => WordVectors & { readonly checksum: number };
}

/** A trained method, and everything that users ask of one. */
export class Model {
  readonly taxonomy: Taxonomy;
  readonly subject: Subject;
  readonly classifier: Classifier;

  constructor(
    readonly data: ModelData,
    readonly shipped: ShippedModels,
  ) {
    const { taxonomy, language, method, learnt, habits = [] } = data;
    this.taxonomy =
      typeof taxonomy === "string" ? shipped.schemes[taxonomy] : new Taxonomy(taxonomy);
    this.subject = { taxonomy: this.taxonomy, language, vectors: shipped.vectors };
    const base =
      learnt === undefined && typeof taxonomy === "string"
        ? shipped.model(taxonomy).classifier
        : methodNamed(method).open(learnt, this.subject);
    this.classifier = habits.reduce((inner, layer) => withHabits(inner, layer, this.subject), base);
  }

  rank(text: PaperText, options?: RankOptions): Ranking {
    return rank(this.classifier, this.subject, text, options);
  }

  /** Finds concepts by label, synonym, code or a phrase in the user's words. */
  search(query: string, top: number): readonly Suggestion[] {
    return search(this.classifier, this.subject, query, top);
  }
}

/** Trains from nothing. */
export function trainModel(method: string, lesson: Lesson, shipped: ShippedModels): Model {
  const { taxonomy, language } = lesson;
  const tree = taxonomy.scheme === "custom" ? taxonomy.outline : taxonomy.scheme;
  let wordVectors: number | undefined;
  const vectors = (): WordVectors => {
    wordVectors = shipped.vectors().checksum;
    return shipped.vectors();
  };
  const learnt = methodNamed(method).train({ vectors, ...lesson });
  return new Model({ taxonomy: tree, language, method, learnt, wordVectors }, shipped);
}
