/** The values of fields, which may be of any JSON type. */
import { MODEL_MARK } from "./written.ts";

/** Annif puts only a space between URIs. */
const ITEM_SEPARATOR = /[;|\n•]|\s(?=<?https?:)/;
/** The strings of a list as JSON or Python prints it into a cell. */
const QUOTED = /"([^"]*)"|'([^']*)'/g;
/** An id, and its weight if that follows in the same XML element. */
const WEIGHTED_ID = /(\d{8}(?:\.\d{8})*)(?:(?:(?!\d{8}).){0,400}?significance>\s*([135]00)\b)?/gs;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export function textOf(value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number") return "";
  return String(value)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim()
    .normalize();
}

export const firstText = (values: readonly unknown[] = []): string =>
  values.flat().map(textOf).find(Boolean) ?? "";

/** The items of a list that was written into one cell. */
export function itemsOf(value: unknown): string[] {
  if (typeof value !== "string")
    return [textOf(isObject(value) ? value.id : value)].filter(Boolean);
  const cell = value.replaceAll(MODEL_MARK, "").trim();
  const split = (): string[] => {
    // CCSXML, or a list of objects.
    if (/<concept_id>|^\[\{/.test(cell)) {
      const found = [...cell.matchAll(WEIGHTED_ID)];
      const ids = found.map(([, id = "", weight]) => (weight ? `${id} (${weight})` : id));
      return ids.length > 0 ? ids : [cell];
    }
    if (!/^\[\s*["'\]]/.test(cell)) return cell.split(ITEM_SEPARATOR);
    return [...cell.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? "");
  };
  return split().map(textOf).filter(Boolean);
}
