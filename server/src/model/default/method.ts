import type { Method, PaperText } from "../method.ts";
import { wordsOf, type Language } from "../words.ts";

type Centroids = { stems: string[]; weights: number[] }[];

function unitCounts(text: string, language: Language): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { stem } of wordsOf(text, language)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  return counts;
}

const whole = ({ title, keywords, abstract }: PaperText): string =>
  [title, title, ...keywords, ...keywords, abstract].join("\n");

/** Cosine with each concept's notes and papers. */
export const defaultMethod: Method<Centroids> = {
  train({ taxonomy, examples, language }) {
    const bags = taxonomy.concepts.map((concept) => {
      const papers = examples.filter(({ labels }) => labels.includes(concept.id)).map(whole);
      const about = [
        concept.label,
        concept.label,
        concept.note,
        ...(concept.cues ?? []),
        ...papers,
      ];
      return unitCounts(about.join("\n"), language);
    });
    const spread = new Map<string, number>();
    for (const bag of bags)
      for (const stem of bag.keys()) spread.set(stem, (spread.get(stem) ?? 0) + 1);
    return bags.map((bag) => {
      const best = [...bag]
        .map(([stem, count]) => [stem, count * Math.log(bags.length / spread.get(stem)!)] as const)
        .sort((a, b) => b[1] - a[1])
        .slice(0, 30);
      const length = Math.hypot(...best.map(([, weight]) => weight)) || 1;
      return {
        stems: best.map(([stem]) => stem),
        weights: best.map(([, weight]) => weight / length),
      };
    });
  },
  open: (centroids, { language }) => ({
    predict(text) {
      const counts = unitCounts(whole(text), language);
      const length = Math.hypot(...counts.values()) || 1;
      return {
        probabilities: Float32Array.from(centroids, ({ stems, weights }) =>
          stems.reduce(
            (sum, stem, at) => sum + ((counts.get(stem) ?? 0) * weights[at]!) / length,
            0,
          ),
        ),
      };
    },
  }),
};
