import { readFileSync } from "node:fs";
import type { Model } from "../../server/src/model/model.ts";
import { isDeclarable, lineage, type Concept } from "../../server/src/taxonomy/taxonomy.ts";

/** As many as `ccs-lens search` lists by default. */
const TOP = 10;

/** How well `search` answers one half of the queries. A concept below a listed answer fits too. */
export function measureSearch(model: Model, half: "tune" | "test"): Record<string, number> {
  const { taxonomy } = model;
  const answers = readFileSync(new URL("search-queries.tsv", import.meta.url), "utf8")
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([name]) => name === half)
    .map(([, query = "", labels = ""]) => {
      const isListed = ({ label }: Concept): boolean => labels.split("; ").includes(label);
      return model.search(query, TOP).map(({ id }) => {
        const concept = taxonomy.get(id)!;
        return isDeclarable(concept) && taxonomy.paths(concept.key).flatMap(lineage).some(isListed);
      });
    });
  const perQuery = (count: (fits: boolean[]) => number | boolean): number =>
    answers.reduce((sum, fits) => sum + Number(count(fits)), 0) / answers.length;
  return {
    "results that fit": perQuery((fits) => fits.filter(Boolean).length),
    "results that do not": perQuery((fits) => fits.filter((fit) => !fit).length),
    "the first fits": perQuery((fits) => fits[0] ?? false),
    "one fits": perQuery((fits) => fits.includes(true)),
  };
}
