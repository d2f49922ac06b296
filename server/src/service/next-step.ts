import type { Suggestion } from "../model/ranking.ts";
import { declared } from "../paper/declared.ts";
import { choicesOf } from "../rules/insertion.ts";
import { sampleEntries } from "../rules/samples.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import { areRelated, type Scheme } from "../taxonomy/taxonomy.ts";
import { shortName } from "./authoring/concept-names.ts";
import type { Input } from "./inputs/input.ts";

/** What an author would do with the suggestions. */
export type NextStep =
  | { readonly action: "insert" | "check" | "paste" | "search" }
  | { readonly action: "add"; readonly name: string };

export function nextStep(
  schemes: Schemes,
  input: Input,
  scheme: Scheme,
  suggestions: readonly Suggestion[],
): NextStep | undefined {
  if (scheme === "custom" || "record" in input) return undefined;
  const { paper, reread, file } = input;
  const recommended = choicesOf(
    suggestions.filter((it) => it.recommended),
    scheme,
    schemes,
  );
  if (recommended.length === 0) return { action: "search" };
  const isEditable = reread && !file.bytes && paper.isPaper && scheme === paper.dialect.scheme;
  if (!isEditable) return { action: "paste" };
  const sample = sampleEntries(paper);
  const entries = paper.declarations.flatMap((it) => it.entries);
  if (entries.every((entry) => sample.includes(entry))) return { action: "insert" };
  const own = declared(paper, scheme).map(({ concept }) => concept);
  const lacking = recommended.find(
    ({ concept }) => !own.some((it) => it.key === concept.key || areRelated(it, concept)),
  );
  return lacking && own.length > 0
    ? { action: "add", name: shortName(schemes, lacking) }
    : { action: "check" };
}
