import { displayName, isDeclarable, type Concept } from "../taxonomy/taxonomy.ts";
import { ConceptProbabilities } from "./concept-probabilities.ts";
import { Quoter } from "./text/evidence.ts";
import type { Classifier, PaperText, Subject } from "./method.ts";
import { missingConcepts, narrowerConcept } from "./opinions.ts";
import type { Assessment, Ranking, RankOptions, Suggestion } from "./ranking.ts";
import { CONTENDERS, recommend, weightOf } from "./recommend.ts";
import { conceptTerms, headOf } from "./text/terms.ts";
import { wordsOf } from "./text/words.ts";

export const TOO_LITTLE_TEXT = "There is too little text: write a title or an abstract first.";
const LEAST_WORDS = 2;
/** A longer field is an unclosed brace or a whole paper, and its start says enough. */
const LONGEST_FIELD = 10_000;
/** A shorter abstract is a placeholder: headings help out, and doubts would be guesses. */
const LEAST_ABSTRACT = 150;
const SIMILAR = { toPaper: 5, withConcept: 2 };

/** All that a ranking depends on. While this stays the same, so does the ranking. */
export function textOf({ title, abstract, keywords, headings }: PaperText): PaperText {
  return { title, abstract, keywords, ...(abstract.length < LEAST_ABSTRACT && { headings }) };
}

function clipped(paper: PaperText): PaperText {
  const { title, abstract, keywords, headings = [] } = textOf(paper);
  return {
    title: title.slice(0, LONGEST_FIELD),
    abstract: [abstract, ...headings].join(". ").slice(0, LONGEST_FIELD),
    keywords: [keywords.join("\n").slice(0, LONGEST_FIELD)].filter(Boolean),
  };
}

/** For a method that gives no reasons: the words that the text shares with the concept's description. */
function sharedWords(text: PaperText, { language }: Subject): (concept: Concept) => string[] {
  const quoter = new Quoter(text, language);
  return (concept) => {
    const counts = new Map<number, number>();
    for (const term of conceptTerms(concept, language))
      counts.set(term, (counts.get(term) ?? 0) + 1);
    return quoter.quote(counts);
  };
}

/** Turns a classifier's probabilities into all that a user is told. */
export function rank(
  classifier: Classifier,
  subject: Subject,
  paper: PaperText,
  options: RankOptions = {},
): Ranking {
  const { taxonomy, language } = subject;
  const { top = CONTENDERS, declared = [], assess = [], dismissed = [] } = options;
  const text = clipped(paper);
  if (
    wordsOf(`${headOf(text)}\n${paper.abstract.slice(0, LEAST_ABSTRACT)}`, language).length <
    LEAST_WORDS
  ) {
    return {
      suggestions: [],
      abstention: TOO_LITTLE_TEXT,
      similar: [],
      assessments: [],
      missing: [],
    };
  }

  const prediction = classifier.predict(text);
  const { abstention, leastSupport, evidence = sharedWords(text, subject) } = prediction;
  const beliefs = new ConceptProbabilities(taxonomy, prediction.probabilities);
  const conceptsOf = (ids: readonly string[]): Concept[] =>
    ids.flatMap((id) => taxonomy.get(id) ?? []);
  const unwanted = new Set(conceptsOf(dismissed).map(({ key }) => key));
  const likeliest = beliefs.likeliest(
    Math.max(top, CONTENDERS),
    (c) => isDeclarable(c) && !unwanted.has(c.key),
  );
  const contenders = likeliest.slice(0, CONTENDERS);
  const recommended =
    prediction.chosen
      ?.map((index) => taxonomy.concepts[index]!)
      .filter(({ key }) => !unwanted.has(key)) ?? recommend(abstention ? [] : contenders, beliefs);

  const similar = (!abstention && prediction.similar?.()) || [];
  const strongest = Math.max(
    ...(recommended.length > 0 ? recommended : contenders).map((c) => beliefs.of(c)),
  );
  const suggestionOf = (concept: Concept): Suggestion => ({
    id: concept.id,
    label: displayName(concept),
    probability: beliefs.of(concept),
    recommended: recommended.includes(concept),
    weight: weightOf(beliefs.of(concept), strongest),
    evidence: evidence(concept),
    descriptors: prediction.descriptors?.(concept),
    similar: similar
      .filter(({ labels }) => labels.some((id) => taxonomy.get(id)?.key === concept.key))
      .slice(0, SIMILAR.withConcept),
  });

  const own = conceptsOf(declared);
  const opines =
    leastSupport !== undefined && !abstention && paper.abstract.length >= LEAST_ABSTRACT;
  const assessmentOf = (concept: Concept): Assessment => {
    const narrower = opines ? narrowerConcept(concept, contenders, own, beliefs) : undefined;
    return {
      id: concept.id,
      probability: beliefs.of(concept),
      evidence: evidence(concept),
      unlikely: opines && beliefs.support(concept) < leastSupport,
      narrower: narrower && suggestionOf(narrower),
    };
  };

  const others = likeliest
    .slice(0, top)
    .filter(({ key }) => !recommended.some((c) => c.key === key));
  return {
    suggestions: [...recommended, ...others]
      .map(suggestionOf)
      .sort((a, b) => b.probability - a.probability),
    abstention,
    similar: similar.slice(0, SIMILAR.toPaper),
    assessments: conceptsOf([...new Set([...declared, ...assess])]).map(assessmentOf),
    missing: opines ? missingConcepts(contenders, own, beliefs).map(suggestionOf) : [],
  };
}
