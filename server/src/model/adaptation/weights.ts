import { topK } from "../math/top-k.ts";
import { LinearLearner } from "../math/linear.ts";
import { invertedIndex, dotProducts, type InvertedIndex } from "../math/inverted-index.ts";
import type { Classifier, Example, ModelContext } from "../method.ts";
import { logOddsOf, sigmoid } from "../math/probability.ts";
import { seededRandom } from "../math/random.ts";
import { normalise, type SparseVector } from "../math/sparse.ts";
import { paperTerms } from "../text/terms.ts";
import { LabelSpace, countLabels } from "../label-space.ts";
import { buildVocabulary, tfIdf, type Vocabulary } from "../text/vocabulary.ts";

/**
 * How a group's labels depart from what a model expects: for each label, a linear correction of the
 * model's log odds. It reads a text's terms and the model's top labels. It has no bias term, so
 * it does not change the results for papers that are unlike the group's.
 */
export type AdaptationWeights = {
  readonly vocabulary: Vocabulary;
  readonly corrections: InvertedIndex;
  /** How often the group declared each of `taxonomy.concepts`, which tells the path that it prefers. */
  readonly labelCounts: Float32Array;
};

/** The norms of a feature vector's two parts. The larger they are, the more one paper can change. */
const TERMS_NORM = 2;
const LABELS_NORM = 1.25;
const TOP_LABELS = 30;
/** A floor on the base probability, so that a few papers can bring in a very unlikely concept. */
const MIN_PROBABILITY = 1e-3;
const SOLVER = { epochs: 3, hardNegatives: 60, randomNegatives: 40 };
const MAX_WEIGHTS = 600_000;
/** A correction this strong overrules a method that makes its own decisions. */
const REJECTION_SHIFT = -1;
const IN_DOMAIN = { known: 0.5, probability: 0.1 };

const baseLogOdds = (probability: number): number =>
  logOddsOf(Math.max(probability, MIN_PROBABILITY));

function vectorOf(
  terms: SparseVector,
  termCount: number,
  probabilities: Float32Array,
): SparseVector {
  const topLabels = topK(probabilities, TOP_LABELS, 0);
  const strengths = normalise(
    Float32Array.from(topLabels, (label) => Math.sqrt(probabilities[label]!)),
  );
  return {
    indexes: new Uint32Array([...terms.indexes, ...topLabels.map((label) => termCount + label)]),
    values: new Float32Array([
      ...terms.values.map((v) => v * TERMS_NORM),
      ...strengths.map((v) => v * LABELS_NORM),
    ]),
  };
}

/** An example is negative for each label that it lacks. */
export function trainAdaptation(
  base: Classifier,
  papers: readonly Example[],
  { taxonomy, language }: ModelContext,
  progress?: (done: number) => void,
): AdaptationWeights {
  const space = LabelSpace.in(taxonomy);
  const texts = papers.map((paper) => paperTerms(paper, language).whole);
  const vocabulary = buildVocabulary(texts, { word: 1, bigram: papers.length < 200 ? 1 : 2 });
  const width = vocabulary.terms.length + space.count;

  const papersOf = space.paths.map((): number[] => []);
  const samples = papers.map((paper, at) => {
    progress?.(at / papers.length);
    const probabilities = space.pooled(base.predict(paper).probabilities);
    const topLabels = topK(probabilities, 2 * TOP_LABELS, MIN_PROBABILITY);
    const positives = space.named(paper.labels);
    const denied = topLabels.filter((label) => probabilities[label]! > 0.05);
    for (const label of new Set([...positives, ...denied])) papersOf[label]!.push(at);
    return {
      vector: vectorOf(tfIdf(vocabulary, texts[at]!), vocabulary.terms.length, probabilities),
      expected: new Map(topLabels.map((label) => [label, probabilities[label]!])),
      positives,
    };
  });

  const vectors = samples.map(({ vector }) => vector);
  const learner = new LinearLearner(vectors, width, seededRandom(1), SOLVER);
  const size = MAX_WEIGHTS / papersOf.filter(({ length }) => length > 0).length;
  const corrections = papersOf.map((papers, label) => {
    const residual = (paper: number, score: number): number => {
      const { expected, positives } = samples[paper]!;
      const probability = sigmoid(baseLogOdds(expected.get(label) ?? 0) + score);
      return Number(positives.includes(label)) - probability;
    };
    return learner.fit({ papers, residual, curvature: 1 / 4 }, size);
  });
  return {
    vocabulary,
    corrections: invertedIndex(corrections, width),
    labelCounts: countLabels(papers, taxonomy),
  };
}

export function withAdaptation(
  base: Classifier,
  { vocabulary, corrections, labelCounts }: AdaptationWeights,
  context: ModelContext,
): Classifier {
  const space = LabelSpace.in(context.taxonomy);
  return {
    knows: base.knows,
    predict(text) {
      const prediction = base.predict(text);
      const before = space.pooled(prediction.probabilities);
      const terms = tfIdf(vocabulary, paperTerms(text, context.language).whole);
      const shifts = dotProducts(corrections, vectorOf(terms, vocabulary.terms.length, before));
      const probabilities = prediction.probabilities.map((probability, concept) => {
        const label = space.ofConcept[concept]!;
        const [whole, shift] = [before[label]!, shifts[label]!];
        if (shift === 0) return probability;
        const start = baseLogOdds(whole);
        const after = whole + sigmoid(start + shift) - sigmoid(start);
        const paths = space.paths[label]!;
        const expected = whole > 0 ? probability / whole : 1 / paths.length;
        const share =
          (expected + labelCounts[concept]!) /
          paths.reduce((sum, { index }) => sum + labelCounts[index]!, 1);
        return Math.max(after, whole * Math.exp(Math.min(0, shift))) * share;
      });
      const isRejected = (concept: number): boolean =>
        shifts[space.ofConcept[concept]!]! < REJECTION_SHIFT;
      // A text that is out of the base model's domain may be in that of the group's papers.
      const isInDomain =
        terms.values.reduce((sum, value) => sum + value ** 2, 0) >= IN_DOMAIN.known &&
        probabilities.some((p) => p >= IN_DOMAIN.probability);
      return {
        ...prediction,
        probabilities,
        chosen: prediction.chosen?.filter((concept) => !isRejected(concept)),
        abstention: isInDomain ? undefined : prediction.abstention,
      };
    },
  };
}
