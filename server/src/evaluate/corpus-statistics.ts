import type { Example, ModelContext } from "../model/method.ts";
import { wordsOf } from "../model/text/words.ts";
import type { Concept } from "../taxonomy/taxonomy.ts";
import { conceptsOf } from "../model/label-space.ts";
import { atLevel, levelsOf } from "./levels.ts";
import { share, sum } from "./measure.ts";

export interface LabelStatistics {
  readonly papers: number;
  /** How many concepts there are, and how many of them occur. */
  readonly concepts: number;
  readonly conceptsUsed: number;
  /** Distinct sets of labels: the classes of label powerset. */
  readonly labelSets: number;
  /** Labels per paper. */
  readonly cardinality: number;
  /** The cardinality over the number of concepts. */
  readonly density: number;
}

export interface CorpusStatistics extends LabelStatistics {
  readonly sources: number;
  /** Content words per paper. */
  readonly words: number;
  /** Distinct stems. */
  readonly vocabulary: number;
  readonly levels: readonly (LabelStatistics & { readonly level: number })[];
}

function labelStatistics(sets: readonly (readonly Concept[])[], concepts: number): LabelStatistics {
  const labelled = sets.filter(({ length }) => length > 0).map((set) => set.map(({ id }) => id));
  const cardinality = share(sum(labelled.map(({ length }) => length)), labelled.length);
  return {
    papers: labelled.length,
    concepts,
    conceptsUsed: new Set(labelled.flat()).size,
    labelSets: new Set(labelled.map((ids) => ids.sort().join("\n"))).size,
    cardinality,
    density: cardinality / concepts,
  };
}

export function corpusStatistics(
  papers: readonly Example[],
  { taxonomy, language }: ModelContext,
): CorpusStatistics {
  const vocabulary = new Set<string>();
  let words = 0;
  for (const { title, keywords, abstract } of papers) {
    for (const { stem } of wordsOf([title, ...keywords, abstract].join("\n"), language)) {
      vocabulary.add(stem);
      words++;
    }
  }
  const declared = papers.map(({ labels }) => conceptsOf(labels, taxonomy));
  const levels = levelsOf(taxonomy).map(({ level, concepts }) => {
    const sets = declared.map((set) => atLevel(set, level));
    return { level, ...labelStatistics(sets, concepts) };
  });
  return {
    ...labelStatistics(declared, taxonomy.concepts.length),
    sources: new Set(papers.map(({ source }) => source).filter(Boolean)).size,
    words: share(words, papers.length),
    vocabulary: vocabulary.size,
    levels: levels.filter((level) => level.papers > 0),
  };
}
