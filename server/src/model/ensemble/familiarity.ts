import type { Language } from "../text/languages.ts";
import { scaled } from "../math/sparse.ts";
import type { Vocabulary } from "../text/vocabulary.ts";
import type { Reading } from "./reading.ts";

const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  pt: "Portuguese",
  es: "Spanish",
  fr: "French",
};
/** Fewer papers than this do not show which words a field uses. */
const LEAST_PAPERS = 500;
/** If no concept is this likely, the best ones are only the popular ones. */
const LEAST_FIT = 0.07;
const FADED = 0.04;

/** The median rarity of a paper's words. Too small a corpus gives one that only wholly unknown words exceed. */
export function usualRarity(papers: readonly Reading[], { unseenRarity }: Vocabulary): number {
  if (papers.length < LEAST_PAPERS) return unseenRarity - 2;
  return Float32Array.from(papers, ({ rarity }) => rarity).sort()[papers.length >> 1]!;
}

/** Why a text should get no recommendation, if so. */
export function abstentionFor(
  text: Reading,
  probabilities: Float32Array,
  model: { readonly vocabulary: Vocabulary; readonly usualRarity: number },
  language: Language,
): string | undefined {
  // 0 for a usual paper, and 1 if no word is known. A few words can be odd by chance, so they get more room.
  const strangeness =
    (text.rarity - model.usualRarity) / (model.vocabulary.unseenRarity - model.usualRarity);
  if (strangeness > 0.27 + 0.55 / Math.sqrt(text.variety)) {
    return `Its words are unlike those of the papers that the model knows: it may be from another field, placeholder text, or not in ${LANGUAGE_NAMES[language]}.`;
  }
  return probabilities.some((probability) => probability >= LEAST_FIT)
    ? undefined
    : "No concept fits this text well. Say more in the abstract, or add keywords.";
}

/** The same order, with no probability that could pass for advice. */
export function faded(probabilities: Float32Array): Float32Array {
  const scale = Math.min(1, FADED / probabilities.reduce((most, p) => Math.max(most, p), 0));
  return scaled(probabilities, scale);
}
