import type { Language } from "../text/languages.ts";
import { scaled } from "../math/sparse.ts";
import type { Vocabulary } from "../text/vocabulary.ts";
import type { EncodedText } from "./encoded-text.ts";

const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  pt: "Portuguese",
  es: "Spanish",
  fr: "French",
};
/** Fewer papers than this do not show which words a field uses. */
const MIN_PAPERS = 500;
/** If no concept is this likely, the best ones are only the popular ones. */
const MIN_TOP_PROBABILITY = 0.07;
const MAX_WHEN_ABSTAINING = 0.04;

/** The median rarity of a paper's words. Too small a corpus gives one that only wholly unknown words exceed. */
export function medianIdf(papers: readonly EncodedText[], { unseenIdf }: Vocabulary): number {
  if (papers.length < MIN_PAPERS) return unseenIdf - 2;
  return Float32Array.from(papers, ({ meanIdf }) => meanIdf).sort()[papers.length >> 1]!;
}

/** Why a text should get no recommendation, if so. */
export function abstentionReason(
  text: EncodedText,
  probabilities: Float32Array,
  model: { readonly vocabulary: Vocabulary; readonly medianIdf: number },
  language: Language,
): string | undefined {
  // 0 for a usual paper, and 1 if no word is known. A few words can be odd by chance, so they get more room.
  const novelty = (text.meanIdf - model.medianIdf) / (model.vocabulary.unseenIdf - model.medianIdf);
  if (novelty > 0.27 + 0.55 / Math.sqrt(text.distinctWords)) {
    return `Its words are unlike those of the papers that the model knows: it may be from another field, placeholder text, or not in ${LANGUAGE_NAMES[language]}.`;
  }
  return probabilities.some((probability) => probability >= MIN_TOP_PROBABILITY)
    ? undefined
    : "No concept fits this text well. Say more in the abstract, or add keywords.";
}

/** The same order, with no probability that could pass for advice. */
export function capped(probabilities: Float32Array): Float32Array {
  const scale = Math.min(
    1,
    MAX_WHEN_ABSTAINING / probabilities.reduce((max, p) => Math.max(max, p), 0),
  );
  return scaled(probabilities, scale);
}
