import { anneal } from "../server/src/model/math/random.ts";
import { addToRow, dotRow } from "../server/src/model/math/dense.ts";
import type { PaperText } from "../server/src/model/method.ts";
import { normalise } from "../server/src/model/math/sparse.ts";
import { conceptTerms, paperTerms, termsOf, type Terms } from "../server/src/model/text/terms.ts";
import { learnVocabulary, weigh } from "../server/src/model/text/vocabulary.ts";
import { DIMENSIONS } from "../server/src/model/text/word-vectors.ts";
import type { Concept } from "../server/src/taxonomy/taxonomy.ts";
import { encodeAll } from "./encoder.ts";
import { principalAxes } from "./principal-axes.ts";
import { VectorTable } from "./vector-table.ts";

const PASSES = 6;
const RATE = 0.15;
/** Titles and phrases outnumber the abstracts, and say less. */
const SHORT_TEXT_WORTH = 0.3;

interface Passage {
  readonly text: string;
  readonly terms: Terms;
}

/** Takes out what all the embeddings share, which is the genre and not the subject. */
function centred(embeddings: readonly Float32Array[], genre: Float32Array): Float32Array[] {
  const share =
    embeddings.reduce((sum, one) => sum + dotRow(one, 0, genre), 0) /
    embeddings.length /
    dotRow(genre, 0, genre);
  return embeddings.map((one) => one.map((value, at) => value - share * genre[at]!));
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
  const genre = new Float32Array(embeddings[0]!.length);
  for (const embedding of embeddings.slice(0, long.length))
    addToRow(genre, 0, embedding, 1 / long.length);
  const points = [embeddings.slice(0, long.length), embeddings.slice(long.length)].flatMap((kind) =>
    centred(kind, genre),
  );
  const axes = principalAxes(
    points.filter((_, at) => at % 4 === 0),
    DIMENSIONS,
    random,
  );

  const vocabulary = learnVocabulary(
    long.map(({ terms }) => terms),
    { word: 2, pair: 14 },
  );
  const targets = passages.map(({ terms }, at) => {
    const target = normalise(
      new Float32Array(DIMENSIONS).map((_, axis) => dotRow(axes, axis, points[at]!)),
    );
    const worth = at < long.length ? 1 : SHORT_TEXT_WORTH;
    return { text: weigh(vocabulary, terms), slope: target.map((value) => -worth * value) };
  });
  const table = new VectorTable(vocabulary);
  table.restart(0.1);
  anneal(targets, PASSES, random, ({ text, slope }) => {
    table.step(text, RATE, () => slope);
  });
  return table;
}
