import { percent } from "../amounts.ts";
import type { Suggestion } from "../model/ranking.ts";
import type { Entry, FormWording, Paper } from "../paper/paper.ts";
import { displayName, type AcmScheme, type Concept } from "../taxonomy/taxonomy.ts";
import { labelsOf } from "./claims.ts";

const LONGEST_QUOTE = 120;

export const SCHEME_NAMES: Readonly<Record<AcmScheme, string>> = {
  ccs2012: "CCS 2012 concepts",
  ccs1998: "CCS 1998 categories",
  terms: "General Terms",
};

export const formWording = ({ dialect }: Paper): FormWording =>
  dialect.wording ?? { printed: "\\ccsdesc", xmlPlace: "a CCSXML block" };

/** The paper's own text in a message: on one line, and never long. */
export function quote(text: string): string {
  const line = text.slice(0, LONGEST_QUOTE).replace(/\s+/g, " ").trim();
  return `"${line}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
}

export const nameOf = (concept: Concept): string => `"${displayName(concept)}"`;

/** An entry as its author wrote it: its labels, or its id if it has none. */
export const asWritten = (entry: Entry): string =>
  quote(labelsOf(entry).join(" → ") || (entry.id?.text ?? ""));

export const listOf = (items: readonly string[], type: "conjunction" | "disjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items);

/** Why the model suggests a concept: its probability, and the paper's words that led to it. */
export function reasonFor({ probability, evidence }: Suggestion): string {
  const words = listOf(evidence.slice(0, 3).map(quote), "conjunction");
  return percent(probability) + (words && `, from ${words}`);
}
