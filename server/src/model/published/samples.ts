import type { Concept } from "../../taxonomy/taxonomy.ts";
import { conceptsOf } from "../label-space.ts";
import type { TrainingSet } from "../method.ts";
import type { PaperText } from "../text/paper-text.ts";
import { seededRandom, shuffled } from "../math/random.ts";
import type { Language } from "../text/languages.ts";
import { wordsOf } from "../text/words.ts";
import { sizesOf, type Task } from "./task.ts";

/** A training text. */
export interface Sample {
  readonly stems: readonly string[];
  readonly concepts: readonly Concept[];
}

const MIN_WORDS = 3;
const SENTENCE_END = /(?<=[.?!])\s+/;

/** The stems of a text's content words, except those with digits or signs. */
function stemsOf(text: string, language: Language): string[] {
  return wordsOf(text, language)
    .map(({ stem }) => stem)
    .filter((stem) => /^\p{L}+$/u.test(stem));
}

export function stemsOfPaper(paper: PaperText, language: Language): string[] {
  return stemsOf([paper.title, ...paper.keywords, paper.abstract].join("\n"), language);
}

export function wholePapers({ examples, taxonomy, language }: TrainingSet): Sample[] {
  return examples.flatMap((paper) => {
    const concepts = conceptsOf(paper.labels, taxonomy);
    return concepts.length > 0 ? { stems: stemsOfPaper(paper, language), concepts } : [];
  });
}

/** Each paper's title, keyword list and sentences, with its labels. Repeats and very short ones are dropped. */
export function shortSamples({ examples, taxonomy, language }: TrainingSet): Sample[] {
  const samples = new Map<string, Sample>();
  for (const { title, keywords, abstract, labels } of examples) {
    const concepts = conceptsOf(labels, taxonomy);
    if (concepts.length === 0) continue;
    for (const text of [title, keywords.join("\n"), ...abstract.split(SENTENCE_END)]) {
      const stems = stemsOf(text, language);
      const key = stems.join();
      if (stems.length >= MIN_WORDS && !samples.has(key)) samples.set(key, { stems, concepts });
    }
  }
  return [...samples.values()];
}

/**
 * The rows that are left when each class is cut to the size of the median one. Cutting to the
 * smallest would leave almost nothing, since nearly every parent has a child with one paper.
 */
export function undersample(task: Task, seed: number): number[] {
  const sizes = sizesOf(task).sort((a, b) => a - b);
  const quota = sizes.map(() => sizes[sizes.length >> 1]!);
  return shuffled([...task.classes.keys()], seededRandom(seed)).filter((row) => {
    const classes = task.classes[row]!;
    if (classes.every((cls) => quota[cls]! <= 0)) return false;
    for (const cls of classes) quota[cls]!--;
    return true;
  });
}
