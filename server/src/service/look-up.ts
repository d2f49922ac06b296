/** The use cases that need no paper: searching a scheme, and crossing between ACM's two. */
import { InputError } from "../input-error.ts";
import type { Suggestion } from "../model/ranking.ts";
import { convert } from "../taxonomy/crosswalk.ts";
import { nearest } from "../taxonomy/nearest.ts";
import { displayName, type Scheme, type Taxonomy } from "../taxonomy/taxonomy.ts";
import { conceptsNamed } from "./authoring/concept-names.ts";
import type { Host } from "./ports.ts";
import { adaptedModel } from "./rankings.ts";
import { settingsIn, type Overrides } from "./settings/settings.ts";
import { schemeAskedFor } from "./suggest.ts";

export interface SearchResult {
  readonly scheme: Scheme;
  readonly taxonomy: Taxonomy;
  readonly suggestions: readonly Suggestion[];
}

export async function searchConcepts(
  host: Host,
  query: string,
  options: Overrides & { readonly top: number },
): Promise<SearchResult> {
  if (!query.trim()) throw new InputError("Give some words to search for.");
  const settings = await settingsIn(host.files, host.files.workingFolder, options);
  const scheme = schemeAskedFor(host.models, settings) ?? "ccs2012";
  const model = adaptedModel(host, scheme, settings.model);
  return { scheme, taxonomy: model.taxonomy, suggestions: model.search(query, options.top) };
}

type Labelled = Pick<Suggestion, "id" | "label" | "descriptors">;

export interface Conversion {
  readonly from: Labelled;
  readonly scheme: "ccs2012" | "ccs1998";
  /** Best first. */
  readonly suggestions: readonly Labelled[];
}

/** `name` is an id, a code or a label. A 1998 code may end in `/descriptor`. */
export function convertConcept(
  { models: { schemes } }: Host,
  name: string,
  to: Conversion["scheme"],
): Conversion {
  const from = to === "ccs2012" ? "ccs1998" : "ccs2012";
  const [choice] = conceptsNamed(schemes, [from, to], name);
  if (!choice) {
    const [near] = nearest(schemes[from], [name], 1);
    const advice = near ? `Did you mean "${displayName(near)}"?` : "Find it with ccs-lens search.";
    throw new InputError(`"${name}" is not a CCS ${from.slice(3)} concept. ${advice}`);
  }
  const [source, ...suggestions] = [choice, ...convert(choice, to, schemes)].map(
    ({ concept, descriptors }) => ({ id: concept.id, label: displayName(concept), descriptors }),
  ) as [Labelled, ...Labelled[]];
  return { from: source, scheme: to, suggestions };
}
