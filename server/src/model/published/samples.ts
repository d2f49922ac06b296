import type { Concept } from "../../taxonomy/taxonomy.ts";
import type { Lesson, PaperText } from "../method.ts";
import { seededRandom, shuffled } from "../math/random.ts";
import type { Language } from "../text/languages.ts";
import { wordsOf } from "../text/words.ts";
import { sizesOf, type Question } from "./learners/learner.ts";

/** A text to learn from. */
export interface Sample {
  readonly stems: readonly string[];
  readonly concepts: readonly Concept[];
}

const FEWEST_WORDS = 3;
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

function labelled({ examples, taxonomy }: Lesson): [PaperText, Concept[]][] {
  return examples
    .map((paper): [PaperText, Concept[]] => [
      paper,
      paper.labels.flatMap((id) => taxonomy.get(id) ?? []),
    ])
    .filter(([, concepts]) => concepts.length > 0);
}

export function wholePapers(lesson: Lesson): Sample[] {
  return labelled(lesson).map(([paper, concepts]) => ({
    stems: stemsOfPaper(paper, lesson.language),
    concepts,
  }));
}

/** Each paper's title, keyword list and sentences, with its labels. Repeats and scraps are dropped. */
export function shortSamples(lesson: Lesson): Sample[] {
  const samples = new Map<string, Sample>();
  for (const [{ title, keywords, abstract }, concepts] of labelled(lesson)) {
    for (const text of [title, keywords.join("\n"), ...abstract.split(SENTENCE_END)]) {
      const stems = stemsOf(text, lesson.language);
      const key = stems.join();
      if (stems.length >= FEWEST_WORDS && !samples.has(key)) samples.set(key, { stems, concepts });
    }
  }
  return [...samples.values()];
}

/**
 * The rows that are left when each class is cut to the size of the median one. Cutting to the
 * smallest would leave next to nothing, since nearly every parent has a child with one paper.
 */
export function undersample(question: Question, seed: number): number[] {
  const sizes = sizesOf(question).sort((a, b) => a - b);
  const room = sizes.map(() => sizes[sizes.length >> 1]!);
  return shuffled([...question.classes.keys()], seededRandom(seed)).filter((row) => {
    const classes = question.classes[row]!;
    if (classes.every((one) => room[one]! <= 0)) return false;
    for (const one of classes) room[one]!--;
    return true;
  });
}
