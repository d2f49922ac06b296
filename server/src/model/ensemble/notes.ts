import type { Language } from "../text/languages.ts";
import { invertedIndex, dotProducts, type InvertedIndex } from "../math/inverted-index.ts";
import { scaled, type SparseVector } from "../math/sparse.ts";
import { conceptTerms, termsOf } from "../text/terms.ts";
import type { LabelSpace } from "../label-space.ts";
import { tfIdf, type Vocabulary } from "../text/vocabulary.ts";
import { maxOver, relative, type BaseScores } from "./features.ts";
import type { EncodedText } from "./encoded-text.ts";

/** What the taxonomy itself says. It is all that is known of a concept that no paper has declared. */
export type Notes = {
  /** Each label's name, note and cues. */
  readonly descriptions: InvertedIndex;
  /** Each label's name and then its synonyms, with weights that add up to one. */
  readonly names: InvertedIndex;
  /** Where each label's names start. */
  readonly nameOffsets: Uint32Array;
};

export function indexNotes(space: LabelSpace, vocabulary: Vocabulary, language: Language): Notes {
  const { concepts } = space;
  const nameOffsets = new Uint32Array(space.count + 1);
  const names = concepts.flatMap((concept, label) => {
    const { synonyms = [], descriptors = [] } = concept;
    const texts = [
      concept.label,
      ...synonyms,
      ...descriptors.map((descriptor) => descriptor.label),
    ];
    nameOffsets[label + 1] = nameOffsets[label]! + texts.length;
    return texts.map((text) => {
      const { indexes, values } = tfIdf(vocabulary, termsOf(text, language));
      return { indexes, values: values.map((value) => value ** 2) };
    });
  });
  const descriptions = concepts.map((concept) =>
    tfIdf(vocabulary, conceptTerms(concept, language)),
  );
  const { length } = vocabulary.terms;
  return {
    descriptions: invertedIndex(descriptions, length),
    names: invertedIndex(names, length),
    nameOffsets,
  };
}

const presence = ({ indexes }: SparseVector): SparseVector => ({
  indexes,
  values: new Float32Array(indexes.length).fill(1),
});

export function scoreNotes(
  { descriptions, names, nameOffsets }: Notes,
  space: LabelSpace,
  text: EncodedText,
): BaseScores {
  const cosines = dotProducts(descriptions, text.whole);
  return {
    scores: scaled(cosines, 0.7),
    features(candidates) {
      const headCosines = dotProducts(descriptions, text.head);
      const inHead = dotProducts(names, presence(text.head));
      const inWhole = dotProducts(names, presence(text.whole));
      const bestBelow = new Float32Array(space.count);
      for (const label of candidates) {
        for (const above of space.lineages[label]!)
          bestBelow[above] = Math.max(bestBelow[above]!, cosines[label]!);
      }
      const synonymIn = (shares: Float32Array, label: number): number => {
        let max = 0;
        for (let name = nameOffsets[label]! + 1; name < nameOffsets[label + 1]!; name++)
          max = Math.max(max, shares[name]!);
        return max;
      };
      return {
        cosine: (label) => cosines[label]!,
        relative: relative(cosines, candidates),
        head: (label) => headCosines[label]!,
        below: (label) => bestBelow[label]!,
        parent: maxOver(bestBelow, space.parents),
        area: maxOver(bestBelow, space.areas),
        "name.labelInHead": (label) => inHead[nameOffsets[label]!]!,
        "name.label": (label) => inWhole[nameOffsets[label]!]!,
        "name.synonymInHead": (label) => synonymIn(inHead, label),
      };
    },
  };
}
