import type { Language } from "../text/languages.ts";
import { lookupTable, products, type LookupTable } from "../math/lookup-table.ts";
import { scaled, type SparseVector } from "../math/sparse.ts";
import { conceptTerms, termsOf } from "../text/terms.ts";
import type { Topics } from "../topics.ts";
import { weigh, type Vocabulary } from "../text/vocabulary.ts";
import { bestOf, relative, type Advice } from "./advice.ts";
import type { Reading } from "./reading.ts";

/** What the taxonomy itself says. It is all that is known of a concept that no paper has declared. */
export type Notes = {
  /** Each topic's label, note and cues. */
  readonly descriptions: LookupTable;
  /** Each topic's label and then its synonyms, with weights that add up to one. */
  readonly names: LookupTable;
  /** Where each topic's names start. */
  readonly firstNames: Uint32Array;
};

export function learnNotes(topics: Topics, vocabulary: Vocabulary, language: Language): Notes {
  const concepts = topics.paths.map(([concept]) => concept!);
  const firstNames = new Uint32Array(topics.count + 1);
  const names = concepts.flatMap(({ label, synonyms = [], descriptors = [] }, topic) => {
    const texts = [label, ...synonyms, ...descriptors.map((descriptor) => descriptor.label)];
    firstNames[topic + 1] = firstNames[topic]! + texts.length;
    return texts.map((text) => {
      const { indexes, values } = weigh(vocabulary, termsOf(text, language));
      return { indexes, values: values.map((value) => value ** 2) };
    });
  });
  const descriptions = concepts.map((concept) =>
    weigh(vocabulary, conceptTerms(concept, language)),
  );
  const { length } = vocabulary.terms;
  return {
    descriptions: lookupTable(descriptions, length),
    names: lookupTable(names, length),
    firstNames,
  };
}

const presence = ({ indexes }: SparseVector): SparseVector => ({
  indexes,
  values: new Float32Array(indexes.length).fill(1),
});

export function consultNotes(
  { descriptions, names, firstNames }: Notes,
  topics: Topics,
  text: Reading,
): Advice {
  const cosines = products(descriptions, text.whole);
  return {
    lead: scaled(cosines, 0.7),
    signals(candidates) {
      const headCosines = products(descriptions, text.head);
      const inHead = products(names, presence(text.head));
      const inWhole = products(names, presence(text.whole));
      const bestBelow = new Float32Array(topics.count);
      for (const topic of candidates) {
        for (const above of topics.lineages[topic]!)
          bestBelow[above] = Math.max(bestBelow[above]!, cosines[topic]!);
      }
      const synonymIn = (shares: Float32Array, topic: number): number => {
        let most = 0;
        for (let name = firstNames[topic]! + 1; name < firstNames[topic + 1]!; name++)
          most = Math.max(most, shares[name]!);
        return most;
      };
      return {
        cosine: (topic) => cosines[topic]!,
        relative: relative(cosines, candidates),
        head: (topic) => headCosines[topic]!,
        below: (topic) => bestBelow[topic]!,
        parent: bestOf(bestBelow, topics.parents),
        area: bestOf(bestBelow, topics.areas),
        "name.labelInHead": (topic) => inHead[firstNames[topic]!]!,
        "name.label": (topic) => inWhole[firstNames[topic]!]!,
        "name.synonymInHead": (topic) => synonymIn(inHead, topic),
      };
    },
  };
}
