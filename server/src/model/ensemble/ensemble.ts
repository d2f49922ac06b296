import { scaled } from "../math/sparse.ts";
import type { LabelSpace } from "../label-space.ts";
import { candidatesOf, blendOf, type Candidates } from "./candidates.ts";
import { scoreNotes, type Notes } from "./notes.ts";
import { rankAll, type Ranker } from "./ranker.ts";
import type { EncodedText } from "./encoded-text.ts";
import type { Neighbour, BaseModel } from "./base-model.ts";

/** The sources of advice. The model-labelled papers stay apart, so that the ranker learns how far to trust them. */
export interface Ensemble {
  readonly labelSpace: LabelSpace;
  readonly notes: Notes;
  readonly authors: BaseModel;
  readonly modelLabelled: BaseModel | undefined;
}

export function score(
  ensemble: Ensemble,
  text: EncodedText,
): Candidates & { readonly neighbours: readonly Neighbour[] } {
  const authors = ensemble.authors.score(text);
  const baseScores = {
    notes: scoreNotes(ensemble.notes, ensemble.labelSpace, text),
    authors,
    ...(ensemble.modelLabelled && { modelLabelled: ensemble.modelLabelled.score(text) }),
  };
  const blend = blendOf(Object.values(baseScores), text, ensemble.modelLabelled);
  return {
    ...candidatesOf(baseScores, ensemble.labelSpace, text, blend),
    neighbours: authors.neighbours,
  };
}

/** A probability for every topic. Those that were no candidates trail off below the last that was. */
export function probabilitiesOf(
  { labelSpace, rows, blend }: Candidates,
  ranker: Ranker,
): Float32Array {
  const ranked = rankAll(ranker, rows);
  const tail = labelSpace.slice(-10);
  const guessed = tail.reduce((sum, label) => sum + blend[label]!, 0);
  const scale = Math.min(1, ranked.subarray(-10).reduce((sum, p) => sum + p, 0) / guessed);
  const probabilities = scaled(blend, scale);
  labelSpace.forEach((label, at) => (probabilities[label] = ranked[at]!));
  return probabilities;
}
