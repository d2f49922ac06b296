import { learnFrom, meaningsOf, SHARPNESS } from "../server/src/model/ensemble/meaning.ts";
import { modelLabelledStrength } from "../server/src/model/ensemble/school.ts";
import { addToRow } from "../server/src/model/math/dense.ts";
import type { Example } from "../server/src/model/method.ts";
import { anneal } from "../server/src/model/math/random.ts";
import type { SparseVector } from "../server/src/model/math/sparse.ts";
import { conceptTerms, paperTerms, termsOf, type Terms } from "../server/src/model/text/terms.ts";
import type { Topics } from "../server/src/model/topics.ts";
import { weigh } from "../server/src/model/text/vocabulary.ts";
import { DIMENSIONS, embed } from "../server/src/model/text/word-vectors.ts";
import type { VectorTable } from "./vector-table.ts";

const PASSES = 5;
const RATES = { words: 0.06, topics: 0.02 };
/** The share of a text's terms that is hidden at each step, so that no few of them carry it. */
const DROPOUT = 0.3;

/** Moves the word vectors so that they tell apart what the concepts tell apart. */
export function tune(
  table: VectorTable,
  papers: readonly Example[],
  topics: Topics,
  random: () => number,
): void {
  const descriptions = topics.paths.map(([concept]) => conceptTerms(concept!, "en"));
  const start = table.stored();
  const meanings = meaningsOf(descriptions.map((terms) => embed(start, terms)));
  const lesson = (terms: Terms, named: number[]): { text: SparseVector; labels: SparseVector } => ({
    text: weigh(table.vocabulary, terms),
    labels: {
      indexes: new Uint32Array(named),
      values: Float32Array.from(named, (_, place) => modelLabelledStrength(place)),
    },
  });
  const lessons = [
    ...descriptions.map((terms, topic) => lesson(terms, [topic])),
    ...papers.map((paper) => lesson(paperTerms(paper, "en").whole, topics.named(paper.labels))),
    ...papers
      .filter((_, at) => at % 2 === 0)
      .map((paper) => lesson(termsOf(paper.title, "en"), topics.named(paper.labels))),
  ];

  const rivals = [...topics.paths.keys()];
  table.restart(1);
  anneal(lessons, PASSES, random, ({ text, labels }, pace) => {
    const shown = { ...text, values: text.values.map((value) => (random() < DROPOUT ? 0 : value)) };
    table.step(shown, RATES.words, (meaning) => {
      const slope = new Float32Array(DIMENSIONS);
      learnFrom(meanings, { meaning, rivals, labels }, RATES.topics * pace, (topic, error) => {
        addToRow(
          slope,
          0,
          meanings.directions.subarray(topic * DIMENSIONS, (topic + 1) * DIMENSIONS),
          SHARPNESS * error,
        );
      });
      return slope;
    });
  });
}
