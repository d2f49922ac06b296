import type { Example } from "../model/method.ts";
import type { PaperText } from "../model/text/paper-text.ts";
import type { Paper } from "../paper/paper.ts";
import { labelKey } from "../taxonomy/lookup.ts";
import type { Scheme } from "../taxonomy/taxonomy.ts";

/**
 * - `accepted`: the user chose to keep the concept, so it is never called unlikely for that paper.
 * - `rejected`: the user chose never to have it suggested for that paper.
 * - `declared`: the paper declared it when it was saved, with learning on. Only this teaches the model.
 */
export const VERDICTS = ["accepted", "rejected", "declared"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What is remembered about one concept of one paper. */
export interface FeedbackEntry {
  /** The URI of the paper's root file, which outlives every edit. */
  readonly paper: string;
  readonly scheme: Scheme;
  readonly concept: string;
  readonly verdict: Verdict;
  /** Stored for a `declared` concept only. Version 1 stored it with the other verdicts too. */
  readonly text?: PaperText;
}

export interface StoredFeedback extends FeedbackEntry {
  /** When it was made, in ISO 8601. */
  readonly time: string;
}

export interface FeedbackStore {
  /** Oldest first. It is the same array until something is recorded or erased. */
  list(): readonly StoredFeedback[];
  /** Keeps an entry, in the place of any earlier one with the same `entryKey`. */
  record(entry: FeedbackEntry): void;
  /** Erases the entries that match, or all of them. Gives how many there were. */
  erase(which?: FeedbackFilter): number;
  /** The names of the stored files that are damaged or need a newer CCS Lens. They are left alone. */
  unreadable(): string[];
}

/** A concept is either accepted or rejected, and may be declared as well. */
export const entryKey = ({ paper, scheme, concept, verdict }: FeedbackEntry): string =>
  JSON.stringify([paper, scheme, concept, verdict === "declared"]);

export type FeedbackFilter = Partial<Pick<FeedbackEntry, "paper" | "concept" | "verdict">>;

export const matches =
  (filter: FeedbackFilter) =>
  ({ paper, concept, verdict }: FeedbackEntry): boolean =>
    paper === (filter.paper ?? paper) &&
    concept === (filter.concept ?? concept) &&
    verdict === (filter.verdict ?? verdict);

/** A paper's id in the feedback. An editor reuses an untitled file's name, so there the title counts. */
export function feedbackId({ uri, title }: Paper): string {
  return uri.startsWith("untitled:") ? `${uri}#${encodeURIComponent(title)}` : uri;
}

/** The ids of the concepts that have this verdict for this paper. */
export function conceptsWith(
  verdict: Verdict,
  paper: string,
  entries: readonly FeedbackEntry[],
): string[] {
  return entries.filter(matches({ paper, verdict })).map(({ concept }) => concept);
}

/** The model learns anew in each process, which costs one prediction for each paper. */
export const MOST_LEARNED_PAPERS = 5;

/**
 * What a model learns from before it ranks concepts for `paper`: the latest other papers. A paper
 * must not confirm its own concepts, so its copies and its PDF count as itself.
 */
export function learnedExamples(
  entries: readonly FeedbackEntry[],
  scheme: Scheme,
  paper?: PaperText & { readonly uri?: string },
): Example[] {
  const isSame = (a: string, b = ""): boolean => a !== "" && labelKey(a) === labelKey(b);
  const saved = entries.filter((entry) => entry.verdict === "declared" && entry.scheme === scheme);
  const examples: Example[] = [];
  for (const { paper: id, text } of saved.toReversed()) {
    if (examples.length === MOST_LEARNED_PAPERS) break;
    if (!text || id === paper?.uri || examples.some((example) => example.id === id)) continue;
    if (isSame(text.title, paper?.title) || isSame(text.abstract, paper?.abstract)) continue;
    examples.push({ ...text, id, labels: conceptsWith("declared", id, saved).sort() });
  }
  return examples;
}
