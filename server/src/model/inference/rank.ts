import { displayName, isDeclarable, type Concept } from "../../taxonomy/taxonomy.ts";
import { ConceptProbabilities } from "./concept-probabilities.ts";
import { PhraseExtractor } from "../text/evidence.ts";
import { conceptsOf } from "../label-space.ts";
import type { Classifier, ModelContext } from "../method.ts";
import type { PaperText } from "../text/paper-text.ts";
import { Opinions } from "./opinions.ts";
import type { Ranking, RankOptions, Suggestion } from "../ranking.ts";
import { filledTo, MAX_RECOMMENDED, recommend, weightOf } from "./recommend.ts";
import { conceptTerms, headOf } from "../text/terms.ts";
import { hasSubject } from "../text/subject.ts";

export const TOO_LITTLE_TEXT = "There is too little text: write a title or an abstract first.";
/** A longer field is an unclosed brace or a whole paper, so only its start is read. */
const MAX_FIELD_LENGTH = 10_000;
/** A shorter abstract is a placeholder: the headings are read too, and no opinions are given. */
const MIN_ABSTRACT_LENGTH = 150;
const SIMILAR = { toPaper: 5, withConcept: 2 };
const EMPTY: Ranking = { suggestions: [], similar: [], assessments: [], missing: [] };

/** All that a ranking depends on. While this stays the same, so does the ranking. */
export function textOf({ title, abstract, keywords, headings }: PaperText): PaperText {
  return { title, abstract, keywords, ...(abstract.length < MIN_ABSTRACT_LENGTH && { headings }) };
}

function truncated(paper: PaperText): PaperText {
  const { title, abstract, keywords, headings = [] } = textOf(paper);
  return {
    title: title.slice(0, MAX_FIELD_LENGTH),
    abstract: [abstract, ...headings].join(". ").slice(0, MAX_FIELD_LENGTH),
    keywords: [keywords.join("\n").slice(0, MAX_FIELD_LENGTH)].filter(Boolean),
  };
}

/** For a method that gives no evidence: the words that the text shares with the concept's description. */
function sharedWords(text: PaperText, { language }: ModelContext): (concept: Concept) => string[] {
  const extractor = new PhraseExtractor(text, language);
  return (concept) => {
    const counts = new Map<number, number>();
    for (const term of conceptTerms(concept, language))
      counts.set(term, (counts.get(term) ?? 0) + 1);
    return extractor.quote(counts);
  };
}

/** Turns a classifier's probabilities into all that a user is told. */
export function rank(
  classifier: Classifier,
  context: ModelContext,
  paper: PaperText,
  options: RankOptions = {},
): Ranking {
  const { taxonomy, language } = context;
  const { top = MAX_RECOMMENDED, atLeast = 0 } = options;
  const { declared = [], assess = [], dismissed = [] } = options;
  const text = truncated(paper);
  const start = `${headOf(text)}\n${paper.abstract.slice(0, MIN_ABSTRACT_LENGTH)}`;
  if (!hasSubject(start, language)) return { ...EMPTY, abstention: TOO_LITTLE_TEXT };

  const prediction = classifier.predict(text);
  const { abstention, minSupport, evidence = sharedWords(text, context) } = prediction;
  const probabilities = new ConceptProbabilities(taxonomy, prediction.probabilities);
  const unwanted = new Set(conceptsOf(dismissed, taxonomy).map(({ key }) => key));
  const isWanted = (concept: Concept): boolean =>
    isDeclarable(concept) && !unwanted.has(concept.key);
  const likeliest = probabilities.likeliest(Math.max(top, MAX_RECOMMENDED), isWanted);
  const candidates = likeliest.slice(0, MAX_RECOMMENDED);
  const best =
    prediction.chosen
      ?.map((index) => taxonomy.concepts[index]!)
      .filter(({ key }) => !unwanted.has(key)) ??
    recommend(abstention ? [] : candidates, probabilities);
  const recommended = abstention ? best : filledTo(atLeast, best, probabilities, isWanted);

  const similar = (!abstention && prediction.similar?.()) || [];
  const strongest = Math.max(
    ...(recommended.length > 0 ? recommended : candidates).map((c) => probabilities.of(c)),
  );
  const suggestionOf = (concept: Concept): Suggestion => ({
    id: concept.id,
    label: displayName(concept),
    probability: probabilities.of(concept),
    recommended: recommended.includes(concept),
    coveredBy: recommended.includes(concept)
      ? undefined
      : recommended.find((other) => probabilities.onOnePath(other, concept))?.label,
    weight: weightOf(probabilities.of(concept), strongest),
    evidence: evidence(concept),
    descriptors: prediction.descriptors?.(concept),
    similar: similar
      .filter(({ labels }) => labels.some((id) => taxonomy.get(id)?.key === concept.key))
      .slice(0, SIMILAR.withConcept),
  });

  const opinions =
    minSupport !== undefined && !abstention && paper.abstract.length >= MIN_ABSTRACT_LENGTH
      ? new Opinions(probabilities, candidates, conceptsOf(declared, taxonomy), minSupport)
      : undefined;
  const others = likeliest
    .slice(0, top)
    .filter(({ key }) => !recommended.some((c) => c.key === key));
  return {
    suggestions: [...recommended, ...others]
      .map(suggestionOf)
      .sort((a, b) => b.probability - a.probability),
    abstention,
    similar: similar.slice(0, SIMILAR.toPaper),
    assessments: conceptsOf([...declared, ...assess], taxonomy).map((concept) => {
      const narrower = opinions?.narrower(concept);
      return {
        id: concept.id,
        probability: probabilities.of(concept),
        evidence: evidence(concept),
        unlikely: opinions?.isUnlikely(concept) ?? false,
        narrower: narrower && suggestionOf(narrower),
      };
    }),
    missing: opinions?.missing().map(suggestionOf) ?? [],
  };
}
