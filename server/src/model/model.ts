import type { Schemes } from "../taxonomy/schemes.ts";
import {
  displayName,
  isBelow,
  Taxonomy,
  type AcmScheme,
  type Concept,
  type TaxonomyOutline,
} from "../taxonomy/taxonomy.ts";
import type { Classifier, Example, Lesson, PaperText, Stored } from "./method.ts";
import { methodNamed } from "./methods.ts";
import type { Ranking, RankOptions, Suggestion } from "./ranking.ts";
import { wordsOf, type Language } from "./words.ts";

/** All that a model file holds. */
export interface ModelData {
  /** The name of one of ACM's schemes, or a user's whole tree. */
  readonly taxonomy: AcmScheme | TaxonomyOutline;
  readonly language: Language;
  readonly method: string;
  readonly learnt: Stored;
}

/** What comes with the product, and what any model may build on. */
export interface Shipped {
  readonly schemes: Schemes;
  model(scheme: AcmScheme): Model;
}

export const TOO_LITTLE_TEXT = "There is too little text: write a title or an abstract first.";

/** A trained method, and everything that users ask of one. */
export class Model {
  readonly taxonomy: Taxonomy;
  readonly classifier: Classifier;

  constructor(
    readonly data: ModelData,
    shipped: Shipped,
  ) {
    const { taxonomy, language } = data;
    this.taxonomy =
      typeof taxonomy === "string" ? shipped.schemes[taxonomy] : new Taxonomy(taxonomy);
    this.classifier = methodNamed(data.method).open(data.learnt, {
      taxonomy: this.taxonomy,
      language,
    });
  }

  rank(
    text: PaperText,
    { top = 5, declared = [], assess = [], dismissed = [] }: RankOptions = {},
  ): Ranking {
    const words = wordsOf(`${text.title}\n${text.abstract}`, this.data.language);
    if (words.length < 2) {
      return {
        suggestions: [],
        abstention: TOO_LITTLE_TEXT,
        similar: [],
        assessments: [],
        missing: [],
      };
    }
    const { probabilities, chosen } = this.classifier.predict(text);
    const ranked = this.taxonomy.concepts
      .filter(
        (c) => (c.parent ?? c.children.length === 0) && !c.retired && !dismissed.includes(c.id),
      )
      .sort((a, b) => probabilities[b.index]! - probabilities[a.index]!)
      .slice(0, top);
    const picked: Concept[] = [];
    for (const concept of ranked) {
      const clashes = picked.some(
        (p) => p.key === concept.key || isBelow(p, concept) || isBelow(concept, p),
      );
      if (chosen ? chosen.includes(concept.index) : !clashes && picked.length < 2)
        picked.push(concept);
    }
    const suggestions = ranked.map((concept, place): Suggestion => ({
      id: concept.id,
      label: displayName(concept),
      probability: probabilities[concept.index]!,
      recommended: picked.includes(concept),
      weight: place === 0 ? 500 : 300,
      evidence: [],
      similar: [],
    }));
    const assessments = [...declared, ...assess]
      .flatMap((id) => this.taxonomy.get(id) ?? [])
      .map(({ id, index }) => ({
        id,
        probability: probabilities[index]!,
        evidence: [],
        unlikely: false,
      }));
    return { suggestions, similar: [], assessments, missing: [] };
  }

  /** Finds concepts by label, synonym, code or a phrase in the user's words. */
  search(query: string, top: number): readonly Suggestion[] {
    return this.rank({ title: query, abstract: query, keywords: [] }, { top }).suggestions;
  }
}

/** Trains from nothing. */
export function trainModel(method: string, lesson: Lesson, shipped: Shipped): Model {
  const { taxonomy, language } = lesson;
  const tree = taxonomy.scheme === "custom" ? taxonomy.outline : taxonomy.scheme;
  return new Model(
    { taxonomy: tree, language, method, learnt: methodNamed(method).train(lesson) },
    shipped,
  );
}

/** A paper on which the user accepted some concepts (`labels`) and rejected others. */
export interface Verdict extends Example {
  readonly rejected: readonly string[];
}
