import type { Language } from "../text/languages.ts";
import { scaled } from "../math/sparse.ts";
import { highest } from "../math/top-k.ts";
import type { Vocabulary } from "../text/vocabulary.ts";
import type { EncodedExample } from "./base-training.ts";
import type { EncodedText } from "./encoded-text.ts";

/** Fewer papers than this do not show which words a field uses. */
const MIN_PAPERS = 500;
/** If no concept is this likely, the best ones are only the popular ones. */
const MIN_TOP_PROBABILITY = 0.07;
const MAX_WHEN_ABSTAINING = 0.04;

/** The median of the papers' mean IDF. For a small corpus, a value that only unknown words exceed. */
export function medianIdf(papers: readonly EncodedExample[], { unseenIdf }: Vocabulary): number {
  if (papers.length < MIN_PAPERS) return unseenIdf - 2;
  return Float32Array.from(papers, ({ text }) => text.meanIdf).sort()[papers.length >> 1]!;
}

/** Out-of-domain detection: why a text should get no recommendation, or undefined. */
export function abstentionReason(
  text: EncodedText,
  probabilities: Float32Array,
  model: { readonly vocabulary: Vocabulary; readonly medianIdf: number },
  language: Language,
): string | undefined {
  // 0 for a usual paper, and 1 if no word is known. A short text varies more, so its threshold is higher.
  const novelty = (text.meanIdf - model.medianIdf) / (model.vocabulary.unseenIdf - model.medianIdf);
  if (novelty > 0.27 + 0.55 / Math.sqrt(text.distinctWords)) {
    const name = new Intl.DisplayNames("en", { type: "language" }).of(language);
    return `Its words are unlike those of the papers that the model knows: it may be from another field, placeholder text, or not in ${name ?? language}.`;
  }
  return probabilities.some((probability) => probability >= MIN_TOP_PROBABILITY)
    ? undefined
    : "No concept fits this text well. Say more in the abstract, or add keywords.";
}

/** Scales the probabilities down, in the same order, so that none looks like a recommendation. */
export function capped(probabilities: Float32Array): Float32Array {
  return scaled(probabilities, Math.min(1, MAX_WHEN_ABSTAINING / highest(probabilities)));
}
