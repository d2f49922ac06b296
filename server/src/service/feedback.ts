import type { PaperText } from "../model/method.ts";
import type { Scheme } from "../taxonomy/taxonomy.ts";

/** What the user said of one concept for one paper. */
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
  erase(which?: Partial<Pick<FeedbackEntry, "paper" | "concept">>): number;
}
