import type { Schemes } from "../taxonomy/schemes.ts";
import { Taxonomy, type AcmScheme, type TaxonomyOutline } from "../taxonomy/taxonomy.ts";
import { withAdaptation, type AdaptationWeights } from "./adaptation/weights.ts";
import type { Language } from "./text/languages.ts";
import type { Classifier, TrainingSet, Stored, ModelContext } from "./method.ts";
import type { PaperText } from "./text/paper-text.ts";
import { methodNamed } from "./methods.ts";
import { rank } from "./inference/rank.ts";
import type { Ranking, RankOptions, Suggestion } from "./ranking.ts";
import { search } from "./inference/search.ts";
import type { WordVectors } from "./text/word-vectors.ts";

/** All that a model file holds. */
export interface ModelData {
  /** The name of one of ACM's schemes, or a user's whole tree. */
  readonly taxonomy: AcmScheme | TaxonomyOutline;
  readonly language: Language;
  readonly method: string;
  /** Absent from a model that builds on the scheme's shipped one, and so improves with each release. */
  readonly params?: Stored;
  /** Corrections to the predictions, applied in order. */
  readonly adaptations?: readonly AdaptationWeights[];
  /** Fingerprints of the training papers, so that the model is never tested on one of them. */
  readonly trainedOn?: Uint32Array;
  /** The checksum of the word vectors that `params` was trained with, if it uses any. */
  readonly wordVectors?: number;
}

/** What comes with the product, and what any model may build on. */
export interface ShippedModels {
  readonly schemes: Schemes;
  readonly model: (scheme: AcmScheme) => Model;
  readonly vectors: () => WordVectors & { readonly checksum: number };
}

/** A trained method, which ranks and searches concepts. */
export class Model {
  readonly taxonomy: Taxonomy;
  readonly context: ModelContext;
  readonly classifier: Classifier;

  constructor(
    readonly data: ModelData,
    readonly shipped: ShippedModels,
    /** Takes the place of the classifier that `data` describes. */
    given?: Classifier,
  ) {
    const { taxonomy, language, method, params, adaptations = [] } = data;
    this.taxonomy =
      typeof taxonomy === "string" ? shipped.schemes[taxonomy] : new Taxonomy(taxonomy);
    this.context = { taxonomy: this.taxonomy, language, vectors: shipped.vectors };
    const base =
      given ??
      (params === undefined && typeof taxonomy === "string"
        ? shipped.model(taxonomy).classifier
        : methodNamed(method).open(params, this.context));
    this.classifier = adaptations.reduce(
      (inner, layer) => withAdaptation(inner, layer, this.context),
      base,
    );
  }

  rank(text: PaperText, options?: RankOptions): Ranking {
    return rank(this.classifier, this.context, text, options);
  }

  /** Finds concepts by label, synonym, code or a phrase in the user's words. */
  search(query: string, top: number): readonly Suggestion[] {
    return search(this.classifier, this.context, query, top);
  }
}

/** Trains from scratch. */
export function trainModel(
  method: string,
  trainingSet: TrainingSet,
  shipped: ShippedModels,
): Model {
  const { taxonomy, language } = trainingSet;
  const tree = taxonomy.scheme === "custom" ? taxonomy.outline : taxonomy.scheme;
  let wordVectors: number | undefined;
  const vectors = (): WordVectors => {
    wordVectors = shipped.vectors().checksum;
    return shipped.vectors();
  };
  const params = methodNamed(method).train({ vectors, ...trainingSet });
  return new Model({ taxonomy: tree, language, method, params, wordVectors }, shipped);
}
