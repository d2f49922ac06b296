import {
  softmaxStep,
  initialSoftmax,
  LOGIT_SCALE,
} from "../server/src/model/ensemble/embedding-softmax.ts";
import { weighted } from "../server/src/model/ensemble/trainer.ts";
import { addToRow } from "../server/src/model/math/dense.ts";
import type { Example } from "../server/src/model/method.ts";
import { runEpochs } from "../server/src/model/math/random.ts";
import type { SparseVector } from "../server/src/model/math/sparse.ts";
import { conceptTerms, paperTerms, termsOf, type Terms } from "../server/src/model/text/terms.ts";
import type { LabelSpace } from "../server/src/model/label-space.ts";
import { tfIdf } from "../server/src/model/text/vocabulary.ts";
import { DIMENSIONS, embed } from "../server/src/model/text/word-vectors.ts";
import type { VectorTable } from "./vector-table.ts";

const EPOCHS = 5;
const RATES = { words: 0.06, labels: 0.02 };
/** The share of a text's terms that is hidden at each step, so that no single term matters too much. */
const DROPOUT = 0.3;

/** Fine-tunes the word vectors to predict the concepts. */
export function tune(
  table: VectorTable,
  papers: readonly Example[],
  space: LabelSpace,
  random: () => number,
): void {
  const descriptions = space.concepts.map((concept) => conceptTerms(concept, "en"));
  const start = table.stored();
  const embeddingSoftmax = initialSoftmax(descriptions.map((terms) => embed(start, terms)));
  const example = (
    terms: Terms,
    named: number[],
  ): { text: SparseVector; labels: SparseVector } => ({
    text: tfIdf(table.vocabulary, terms),
    labels: weighted(named),
  });
  const examples = [
    ...descriptions.map((terms, label) => example(terms, [label])),
    ...papers.map((paper) => example(paperTerms(paper, "en").whole, space.named(paper.labels))),
    ...papers
      .filter((_, at) => at % 2 === 0)
      .map((paper) => example(termsOf(paper.title, "en"), space.named(paper.labels))),
  ];

  const candidates = [...space.paths.keys()];
  table.restart(1);
  runEpochs(examples, EPOCHS, random, ({ text, labels }, decay) => {
    const shown = { ...text, values: text.values.map((value) => (random() < DROPOUT ? 0 : value)) };
    table.step(shown, RATES.words, (embedding) => {
      const gradient = new Float32Array(DIMENSIONS);
      softmaxStep(
        embeddingSoftmax,
        { embedding, candidates, labels },
        RATES.labels * decay,
        (label, error) => {
          addToRow(
            gradient,
            0,
            embeddingSoftmax.labelEmbeddings.subarray(label * DIMENSIONS, (label + 1) * DIMENSIONS),
            LOGIT_SCALE * error,
          );
        },
      );
      return gradient;
    });
  });
}
