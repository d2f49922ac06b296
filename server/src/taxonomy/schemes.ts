import type { AcmScheme, Taxonomy } from "./taxonomy.ts";

/** From a 1998 `code` or `code/descriptor` to the keys of 2012 concepts, best first. Model-labelled. */
export type Crosswalk = Readonly<Record<string, readonly string[]>>;

/** ACM's three schemes and the crosswalk between two of them. */
export interface Schemes extends Readonly<Record<AcmScheme, Taxonomy>> {
  readonly crosswalk: Crosswalk;
}
