import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { GENERAL_TERMS } from "../taxonomy/general-terms.ts";
import type { Crosswalk, Schemes } from "../taxonomy/schemes.ts";
import { Taxonomy, type TaxonomyOutline } from "../taxonomy/taxonomy.ts";

/** The package names itself, which finds its folder from the source and from a bundle alike. */
export const PACKAGE_FOLDER = dirname(
  createRequire(import.meta.url).resolve("ccs-lens/package.json"),
);
export const SHIPPED_FOLDER = join(PACKAGE_FOLDER, "models");

/** The bundle of a source file that runs as a thread or a process of its own. */
export const scriptOf = (name: string): string => join(PACKAGE_FOLDER, "dist", `${name}.js`);

const readJson = (name: string): unknown =>
  JSON.parse(readFileSync(join(SHIPPED_FOLDER, name), "utf8"));

let ccs2012: Taxonomy | undefined;
let ccs1998: Taxonomy | undefined;
let crosswalk: Crosswalk | undefined;

/** ACM's schemes, each read when it is first needed. */
export const schemes: Schemes = {
  get ccs2012() {
    return (ccs2012 ??= new Taxonomy(readJson("ccs2012.json") as TaxonomyOutline));
  },
  get ccs1998() {
    return (ccs1998 ??= new Taxonomy(readJson("ccs1998.json") as TaxonomyOutline));
  },
  terms: new Taxonomy(GENERAL_TERMS),
  get crosswalk() {
    return (crosswalk ??= readJson("crosswalk.json") as Crosswalk);
  },
};
