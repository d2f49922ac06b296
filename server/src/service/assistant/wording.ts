import type { ConceptItem } from "../authoring/types.ts";

/** A concept as an assistant reads it: its id, its whole path, and its weight if it has one. */
export function conceptLine({ id, path, label, weight }: ConceptItem): string {
  return [id, [...path, label].join(" → "), weight].filter(Boolean).join(" | ");
}
