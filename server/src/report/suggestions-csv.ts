import type { Ranking } from "../model/ranking.ts";
import { csvOf } from "./csv.ts";

interface Suggested extends Pick<Ranking, "suggestions" | "abstention"> {
  readonly id: string;
  readonly title: string;
}

/** None is named as a corpus's labels are, so `train` cannot take suggestions for labels. */
const COLUMNS = [
  "id",
  "title",
  "suggested_ids",
  "suggested_labels",
  "probabilities",
  "recommended_ids",
  "abstention",
] as const;

type SuggestionRow = Record<(typeof COLUMNS)[number], string>;

/** The lists in a paper's row are in one order, most likely first. */
export function suggestionRow({ id, title, suggestions, abstention }: Suggested): SuggestionRow {
  return {
    id,
    title,
    suggested_ids: suggestions.map((it) => it.id).join("; "),
    suggested_labels: suggestions.map((it) => it.label).join("; "),
    probabilities: suggestions.map((it) => it.probability.toFixed(3)).join("; "),
    recommended_ids: suggestions.flatMap((it) => (it.recommended ? it.id : [])).join("; "),
    abstention: abstention ?? "",
  };
}

export const suggestionsCsv = (rows: readonly SuggestionRow[]): string => csvOf(rows, COLUMNS);
