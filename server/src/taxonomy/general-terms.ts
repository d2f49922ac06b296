import type { TaxonomyOutline } from "./taxonomy.ts";

const TERMS = [
  "Algorithms",
  "Design",
  "Documentation",
  "Economics",
  "Experimentation",
  "Human Factors",
  "Languages",
  "Legal Aspects",
  "Management",
  "Measurement",
  "Performance",
  "Reliability",
  "Security",
  "Standardization",
  "Theory",
  "Verification",
];

/** The General Terms that go with the 1998 scheme: a tree of one level. */
export const GENERAL_TERMS: TaxonomyOutline = {
  scheme: "terms",
  areas: TERMS,
  concepts: TERMS.map((term) => ({ key: term, label: term })),
};
