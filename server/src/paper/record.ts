/** A paper as plain data: what `read` prints, and a line of a corpus. */
export interface PaperRecord {
  readonly id: string;
  readonly class?: string;
  readonly title: string;
  readonly abstract: string;
  readonly keywords: readonly string[];
  /** A weight is null where the source did not show it. */
  readonly ccs2012: readonly { readonly id: string; readonly weight: number | null }[];
  readonly ccs1998: readonly { readonly id: string; readonly descriptors: readonly string[] }[];
  readonly generalTerms: readonly string[];
  /** Ids in a user's own taxonomy. */
  readonly labels?: readonly string[];
  /** The group or venue that it came from. Its papers repeat their labels, so folds keep them together. */
  readonly source?: string;
  readonly year?: number;
}
