import type { Concept } from "../../taxonomy/taxonomy.ts";
import type { TrainingSet } from "../method.ts";
import type { PaperText } from "../text/paper-text.ts";
import { seededRandom, shuffled } from "../math/random.ts";
import type { Language } from "../text/languages.ts";
import { wordsOf } from "../text/words.ts";
import { sizesOf, type Task } from "./learners/learner.ts";

/** A text to learn from. */
export interface Sample {
  readonly stems: readonly string[];
  readonly concepts: readonly Concept[];
}

const MIN_WORDS = 3;
const SENTENCE_END = /(?<=[.?!])\s+/;

/** The stems of a text's content words, but for those with digits or signs. */
function stemsOf(text: string, language: Language): string[] {
  return wordsOf(text, language)
    .map(({ stem }) => stem)
    .filter((stem) => /^\p{L}+$/u.test(stem));
}

export function stemsOfPaper(paper: PaperText, language: Language): string[] {
  return stemsOf([paper.title, ...paper.keywords, paper.abstract].join("\n"), language);
}

function labelled({ examples, taxonomy }: TrainingSet): [PaperText, Concept[]][] {
  return examples
    .map((paper): [PaperText, Concept[]] => [
      paper,
      paper.labels.flatMap((id) => taxonomy.get(id) ?? []),
    ])
    .filter(([, concepts]) => concepts.length > 0);
}

export function wholePapers(trainingSet: TrainingSet): Sample[] {
  return labelled(trainingSet).map(([paper, concepts]) => ({
    stems: stemsOfPaper(paper, trainingSet.language),
    concepts,
  }));
}

/** Each paper's title, keyword list and sentences, with its labels. Repeats and scraps are dropped. */
export function shortSamples(trainingSet: TrainingSet): Sample[] {
  const samples = new Map<string, Sample>();
  for (const [{ title, keywords, abstract }, concepts] of labelled(trainingSet)) {
    for (const text of [title, keywords.join("\n"), ...abstract.split(SENTENCE_END)]) {
      const stems = stemsOf(text, trainingSet.language);
      const key = stems.join();
      if (stems.length >= MIN_WORDS && !samples.has(key)) samples.set(key, { stems, concepts });
    }
  }
  return [...samples.values()];
}

/**
 * The rows that are left when each class is cut to the size of the median one. Cutting to the
 * smallest would leave next to nothing, since nearly every parent has a child with one paper.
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
