import { scaled } from "../math/sparse.ts";
import type { Topics } from "../topics.ts";
import { candidatesOf, firstGuessOf, type Candidates } from "./candidates.ts";
import { consultNotes, type Notes } from "./notes.ts";
import { rankAll, type Ranker } from "./ranker.ts";
import type { Reading } from "./reading.ts";
import type { Neighbour, Teacher } from "./teacher.ts";

/** The sources of advice. The model-labelled papers stay apart, so that the ranker learns how far to trust them. */
export interface Panel {
  readonly topics: Topics;
  readonly notes: Notes;
  readonly authors: Teacher;
  readonly modelLabelled: Teacher | undefined;
}

export function consult(
  panel: Panel,
  text: Reading,
): Candidates & { readonly neighbours: readonly Neighbour[] } {
  const authors = panel.authors.consult(text);
  const advice = {
    notes: consultNotes(panel.notes, panel.topics, text),
    authors,
    ...(panel.modelLabelled && { modelLabelled: panel.modelLabelled.consult(text) }),
  };
  const firstGuess = firstGuessOf(Object.values(advice), text, panel.modelLabelled);
  return {
    ...candidatesOf(advice, panel.topics, text, firstGuess),
    neighbours: authors.neighbours,
  };
}

/** A probability for every topic. Those that were no candidates trail off below the last that was. */
export function probabilitiesOf(
  { topics, rows, firstGuess }: Candidates,
  ranker: Ranker,
): Float32Array {
  const ranked = rankAll(ranker, rows);
  const tail = topics.slice(-10);
  const guessed = tail.reduce((sum, topic) => sum + firstGuess[topic]!, 0);
  const scale = Math.min(1, ranked.subarray(-10).reduce((sum, p) => sum + p, 0) / guessed);
  const probabilities = scaled(firstGuess, scale);
  topics.forEach((topic, at) => (probabilities[topic] = ranked[at]!));
  return probabilities;
}
