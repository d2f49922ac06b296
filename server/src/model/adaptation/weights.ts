import { best } from "../math/best.ts";
import { LinearLearner } from "../math/linear.ts";
import { lookupTable, products, type LookupTable } from "../math/lookup-table.ts";
import type { Classifier, Example, PaperText, Subject } from "../method.ts";
import { logOddsOf, sigmoid } from "../math/probability.ts";
import { seededRandom } from "../math/random.ts";
import { normalise, type SparseVector } from "../math/sparse.ts";
import { paperTerms } from "../text/terms.ts";
import { Topics, usesOf } from "../topics.ts";
import { learnVocabulary, weigh, type Vocabulary } from "../text/vocabulary.ts";

/** A paper on which the user accepted some concepts (`labels`) and rejected others. */
export interface FeedbackExample extends Example {
  readonly rejected: readonly string[];
}

/**
 * How a group's labels depart from what a model expects: for each topic, a linear correction of the
 * model's log odds. It reads a text's terms and the model's own guesses, and has no constant, so it
 * leaves alone the papers that are unlike the group's and nothing is forgotten.
 */
export type Habits = {
  readonly vocabulary: Vocabulary;
  readonly corrections: LookupTable;
  /** How often the group declared each of `taxonomy.concepts`, which tells the path that it prefers. */
  readonly uses: Float32Array;
};

/** The lengths of a vector's two parts. The longer they are, the more one paper can change. */
const TERMS_LENGTH = 2;
const GUESSES_LENGTH = 1.25;
const GUESSES = 30;
/** Lower odds are raised to these, so that a few papers can bring in a concept that was far off. */
const LEAST_PROBABILITY = 1e-3;
const DILIGENCE = { passes: 3, lookalikes: 60, bystanders: 40 };
const MOST_WEIGHTS = 600_000;
/** A correction this strong overrules a method that makes its own decisions. */
const VETO = -1;
const AT_HOME = { known: 0.5, probability: 0.1 };

const startOf = (probability: number): number =>
  logOddsOf(Math.max(probability, LEAST_PROBABILITY));

function vectorOf(
  terms: SparseVector,
  termCount: number,
  probabilities: Float32Array,
): SparseVector {
  const guesses = best(probabilities, GUESSES, 0);
  const strengths = normalise(
    Float32Array.from(guesses, (topic) => Math.sqrt(probabilities[topic]!)),
  );
  return {
    indexes: new Uint32Array([...terms.indexes, ...guesses.map((topic) => termCount + topic)]),
    values: new Float32Array([
      ...terms.values.map((v) => v * TERMS_LENGTH),
      ...strengths.map((v) => v * GUESSES_LENGTH),
    ]),
  };
}

/** An example says no to each topic that it lacks; a verdict, only to those that it rejects. */
export function learnHabits(
  base: Classifier,
  papers: readonly (Example | FeedbackExample)[],
  { taxonomy, language }: Subject,
  progress?: (done: number) => void,
): Habits {
  const topics = Topics.in(taxonomy);
  const texts = papers.map((paper) => paperTerms(paper, language).whole);
  const vocabulary = learnVocabulary(texts, { word: 1, pair: papers.length < 200 ? 1 : 2 });
  const width = vocabulary.terms.length + topics.count;

  const concerned = topics.paths.map((): number[] => []);
  const lessons = papers.map((paper, at) => {
    progress?.(at / papers.length);
    const probabilities = topics.pooled(base.predict(paper).probabilities);
    const guesses = best(probabilities, 2 * GUESSES, LEAST_PROBABILITY);
    const yes = topics.named(paper.labels);
    const no = "rejected" in paper ? topics.named(paper.rejected) : undefined;
    const denied = no ?? guesses.filter((topic) => probabilities[topic]! > 0.05);
    for (const topic of new Set([...yes, ...denied])) concerned[topic]!.push(at);
    return {
      vector: vectorOf(weigh(vocabulary, texts[at]!), vocabulary.terms.length, probabilities),
      expected: new Map(guesses.map((topic) => [topic, probabilities[topic]!])),
      yes,
      no,
    };
  });

  const learner = new LinearLearner(
    lessons.map(({ vector }) => vector),
    width,
    seededRandom(1),
    DILIGENCE,
  );
  const size = MOST_WEIGHTS / concerned.filter(({ length }) => length > 0).length;
  const corrections = concerned.map((papers, topic) => {
    const shortfall = (paper: number, score: number): number => {
      const { expected, yes, no } = lessons[paper]!;
      const probability = sigmoid(startOf(expected.get(topic) ?? 0) + score);
      if (yes.includes(topic)) return 1 - probability;
      return !no || no.includes(topic) ? -probability : 0;
    };
    return learner.fit({ papers, shortfall, curvature: 1 / 4 }, size);
  });
  return {
    vocabulary,
    corrections: lookupTable(corrections, width),
    uses: usesOf(papers, taxonomy),
  };
}

export function withHabits(
  base: Classifier,
  { vocabulary, corrections, uses }: Habits,
  subject: Subject,
): Classifier {
  const topics = Topics.in(subject.taxonomy);
  return {
    knows: base.knows,
    predict(text: PaperText) {
      const prediction = base.predict(text);
      const before = topics.pooled(prediction.probabilities);
      const terms = weigh(vocabulary, paperTerms(text, subject.language).whole);
      const shifts = products(corrections, vectorOf(terms, vocabulary.terms.length, before));
      const probabilities = prediction.probabilities.map((probability, concept) => {
        const topic = topics.ofConcept[concept]!;
        const [whole, shift] = [before[topic]!, shifts[topic]!];
        if (shift === 0) return probability;
        const start = startOf(whole);
        const after = whole + sigmoid(start + shift) - sigmoid(start);
        const paths = topics.paths[topic]!;
        const expected = whole > 0 ? probability / whole : 1 / paths.length;
        const share =
          (expected + uses[concept]!) / paths.reduce((sum, { index }) => sum + uses[index]!, 1);
        return Math.max(after, whole * Math.exp(Math.min(0, shift))) * share;
      });
      const isRejected = (concept: number): boolean => shifts[topics.ofConcept[concept]!]! < VETO;
      // A text that is strange to the model may be at home among the group's papers.
      const isAtHome =
        terms.values.reduce((sum, value) => sum + value ** 2, 0) >= AT_HOME.known &&
        probabilities.some((p) => p >= AT_HOME.probability);
      return {
        ...prediction,
        probabilities,
        chosen: prediction.chosen?.filter((concept) => !isRejected(concept)),
        abstention: isAtHome ? undefined : prediction.abstention,
      };
    },
  };
}
