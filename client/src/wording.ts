import { percent, RELEVANCE, type ConceptItem } from "../../server/src/lsp/protocol.ts";

export function keyOf({ scheme, id }: ConceptItem): string {
  return `${scheme}/${id}`;
}

/** Its area and its parent, which is as much as fits on a row. */
export function pathOf({ path, scheme }: ConceptItem): string {
  if (scheme === "terms") return "General Terms";
  return (path.length > 2 ? [path[0], "…", path.at(-1)] : path).join(" → ");
}

export function labelOf({ label, descriptors = [] }: ConceptItem): string {
  return descriptors.length > 0 ? `${label}: ${descriptors.join(", ")}` : label;
}

export function relevanceOf({ weight }: ConceptItem): string | undefined {
  const name = weight === undefined ? undefined : RELEVANCE.get(weight);
  return name && `${name} relevance`;
}

export function probabilityOf({ support }: ConceptItem): string | undefined {
  return support && percent(support.probability);
}

/** The paper's own words that led to the concept. */
export function reasonOf({ support }: ConceptItem): string | undefined {
  const words = support?.evidence.slice(0, 3) ?? [];
  return words.length > 0 ? words.map((word) => `“${word}”`).join(", ") : undefined;
}

export function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("  ·  ");
}
