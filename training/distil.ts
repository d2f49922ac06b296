import { runEpochs } from "../server/src/model/math/random.ts";
import { addToRow, dotRow } from "../server/src/model/math/dense.ts";
import type { PaperText } from "../server/src/model/text/paper-text.ts";
import { normalise } from "../server/src/model/math/sparse.ts";
import { conceptTerms, paperTerms, termsOf, type Terms } from "../server/src/model/text/terms.ts";
import { buildVocabulary, tfIdf } from "../server/src/model/text/vocabulary.ts";
import { DIMENSIONS } from "../server/src/model/text/word-vectors.ts";
import type { Concept } from "../server/src/taxonomy/taxonomy.ts";
import { encodeAll } from "./encoder.ts";
import { principalAxes } from "./principal-axes.ts";
import { VectorTable } from "./vector-table.ts";

const EPOCHS = 6;
const RATE = 0.15;
/** Titles and phrases outnumber the abstracts, and say less. */
const SHORT_TEXT_WEIGHT = 0.3;

interface Passage {
  readonly text: string;
  readonly terms: Terms;
}

/** Subtracts the component that all the embeddings share, which says nothing about the subject. */
function centred(embeddings: readonly Float32Array[], mean: Float32Array): Float32Array[] {
  const share =
    embeddings.reduce((sum, one) => sum + dotRow(one, 0, mean), 0) /
    embeddings.length /
    dotRow(mean, 0, mean);
  return embeddings.map((one) => one.map((value, at) => value - share * mean[at]!));
}

/** Word vectors whose sum over a text points where the sentence encoder's embedding of it does. */
export async function distil(
  papers: readonly PaperText[],
  concepts: readonly Concept[],
  cache: string,
  random: () => number,
): Promise<VectorTable> {
  const long: Passage[] = [
    ...papers.map((paper) => ({
      text: [paper.title, ...paper.keywords, paper.abstract].join(". "),
      terms: paperTerms(paper, "en").whole,
    })),
    ...concepts.map((concept) => ({
      text: [concept.label, concept.note, concept.cues?.join(", ")].join(". "),
      terms: conceptTerms(concept, "en"),
    })),
  ];
  const phrases = [
    ...papers.flatMap(({ keywords }) => keywords),
    ...concepts.flatMap(({ cues = [], synonyms = [] }) => [...cues, ...synonyms]),
  ];
  const short = [
    ...new Set([
      ...papers.map(({ title }) => title),
      ...phrases.map((phrase) => phrase.toLowerCase()),
    ]),
  ].map((text): Passage => ({ text, terms: termsOf(text, "en") }));
  const passages = [...long, ...short];

  const embeddings = await encodeAll(
    passages.map(({ text }) => text),
    cache,
  );
  const mean = new Float32Array(embeddings[0]!.length);
  for (const embedding of embeddings.slice(0, long.length))
    addToRow(mean, 0, embedding, 1 / long.length);
  const points = [embeddings.slice(0, long.length), embeddings.slice(long.length)].flatMap((kind) =>
    centred(kind, mean),
  );
  const axes = principalAxes(
    points.filter((_, at) => at % 4 === 0),
    DIMENSIONS,
    random,
  );

  const vocabulary = buildVocabulary(
    long.map(({ terms }) => terms),
    { word: 2, bigram: 14 },
  );
  const targets = passages.map(({ terms }, at) => {
    const target = normalise(
      new Float32Array(DIMENSIONS).map((_, axis) => dotRow(axes, axis, points[at]!)),
    );
    const weight = at < long.length ? 1 : SHORT_TEXT_WEIGHT;
    return { text: tfIdf(vocabulary, terms), gradient: target.map((value) => -weight * value) };
  });
  const table = new VectorTable(vocabulary);
  table.restart(0.1);
  runEpochs(targets, EPOCHS, random, ({ text, gradient }) => {
    table.step(text, RATE, () => gradient);
  });
  return table;
}
