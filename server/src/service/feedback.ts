import type { FeedbackExample } from "../model/adaptation/weights.ts";
import type { PaperText } from "../model/text/paper-text.ts";
import type { Paper } from "../paper/paper.ts";
import type { Scheme } from "../taxonomy/taxonomy.ts";

/** What the user said about one concept for one paper. */
export interface FeedbackEntry {
  /** The URI of the paper's root file, which outlives every edit. */
  readonly paper: string;
  readonly scheme: Scheme;
  readonly concept: string;
  /** A rejected concept is not offered for that paper again. */
  readonly verdict: "accepted" | "rejected";
  /** What the model learns from. Without it, a rejection only dismisses the concept. */
  readonly text?: PaperText;
}

export interface StoredFeedback extends FeedbackEntry {
  /** When it was made, in ISO 8601. */
  readonly time: string;
}

export interface FeedbackStore {
  /** Oldest first. It is the same array until something is recorded or erased. */
  list(): readonly StoredFeedback[];
  /** Keeps an entry, in the place of any earlier one on that concept and paper. */
  record(entry: FeedbackEntry): void;
  /** Erases the entries that match, or all of them. Gives how many there were. */
  erase(which?: FeedbackFilter): number;
  /** The names of the stored files that are damaged or need a newer CCS Lens. They are left alone. */
  unreadable(): string[];
}

export type FeedbackFilter = Partial<Pick<FeedbackEntry, "paper" | "concept">>;

export const matches =
  (filter: FeedbackFilter) =>
  ({ paper, concept }: FeedbackEntry): boolean =>
    paper === (filter.paper ?? paper) && concept === (filter.concept ?? concept);

/** A paper's id in the feedback. An editor reuses an untitled file's name, so there the title counts. */
export function feedbackId({ uri, title }: Paper): string {
  return uri.startsWith("untitled:") ? `${uri}#${encodeURIComponent(title)}` : uri;
}

/** The ids of the concepts that have this verdict for this paper. */
export function conceptsWith(
  verdict: FeedbackEntry["verdict"],
  paper: string,
  entries: readonly FeedbackEntry[],
): string[] {
  return entries
    .filter((entry) => entry.paper === paper && entry.verdict === verdict)
    .map(({ concept }) => concept);
}

/** What a model of this scheme learns from: one example for each paper, with its latest text. */
export function feedbackExamples(
  entries: readonly FeedbackEntry[],
  scheme: Scheme,
): FeedbackExample[] {
  const examples = new Map<string, FeedbackExample>();
  for (const { paper, concept, verdict, text, ...entry } of entries) {
    if (!text || entry.scheme !== scheme) continue;
    const { labels = [], rejected = [] } = examples.get(paper) ?? {};
    const added =
      verdict === "accepted"
        ? { labels: [...labels, concept] }
        : { rejected: [...rejected, concept] };
    examples.set(paper, { ...text, id: paper, labels, rejected, ...added });
  }
  return [...examples.values()];
}
