import type { Concept, Taxonomy } from "../../taxonomy/taxonomy.ts";
import { invertedIndex, dotProducts, pruned, type InvertedIndex } from "../math/inverted-index.ts";
import type { ModelContext } from "../method.ts";
import { normalise, sparseVector, type SparseVector } from "../math/sparse.ts";
import { termsOf } from "../text/terms.ts";
import { tfIdf } from "../text/vocabulary.ts";
import type { Trainer } from "./trainer.ts";

/** For each 1998 descriptor, in the taxonomy's order: its label's and its papers' terms, scaled by how often it is used. */
export type DescriptorProfiles = InvertedIndex;

const PROFILE_TERMS = 150;
/** The label counts as much as this many papers. */
const LABEL_WEIGHT = 0.6;
const MIN_SCORE = 0.05;
/** A second descriptor must fit almost as well as the first. */
const RUNNER_UP = 0.85;

export function trainDescriptors(
  { examples, vocabulary }: Trainer,
  { taxonomy, language }: ModelContext,
): DescriptorProfiles | undefined {
  const profiles = taxonomy.concepts.flatMap(({ id, descriptors = [] }) => {
    if (descriptors.length === 0) return [];
    const described = examples.filter(({ example }) => example.descriptors?.[id]?.length);
    return descriptors.map(({ label }) => {
      const members = described.filter(({ example }) => example.descriptors?.[id]?.includes(label));
      const sum = new Map<number, number>();
      const add = ({ indexes, values }: SparseVector, weight: number): void => {
        indexes.forEach((term, at) => sum.set(term, (sum.get(term) ?? 0) + weight * values[at]!));
      };
      add(
        tfIdf(vocabulary, termsOf(label, language)),
        LABEL_WEIGHT * Math.sqrt(members.length + 1),
      );
      for (const { text } of members) add(text.whole, 1);
      const { indexes, values } = pruned(sparseVector(sum), PROFILE_TERMS);
      const popularity = ((members.length + 1) / (described.length + descriptors.length)) ** 0.25;
      return { indexes, values: normalise(values).map((value) => value * popularity) };
    });
  });
  return profiles.length > 0 ? invertedIndex(profiles, vocabulary.terms.length) : undefined;
}

/** Gives the descriptors that fit a text under each code: none, one or two. */
export function chooseDescriptors(
  profiles: DescriptorProfiles,
  taxonomy: Taxonomy,
  text: SparseVector,
): (concept: Concept) => string[] {
  const scores = dotProducts(profiles, text);
  return ({ index, descriptors = [] }) => {
    const first = taxonomy.concepts
      .slice(0, index)
      .reduce((sum, c) => sum + (c.descriptors?.length ?? 0), 0);
    const fitting = descriptors
      .map((descriptor, at) => ({ ...descriptor, score: scores[first + at]! }))
      .filter(({ retired, score }) => !retired && score >= MIN_SCORE)
      .sort((a, b) => b.score - a.score);
    return fitting
      .slice(0, 2)
      .filter(({ score }) => score >= RUNNER_UP * fitting[0]!.score)
      .map(({ label }) => label);
  };
}
