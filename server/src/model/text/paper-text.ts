/** The part of a paper that a model reads. */
export interface PaperText {
  readonly title: string;
  readonly abstract: string;
  readonly keywords: readonly string[];
  /** Used instead of an abstract that is not written yet. */
  readonly headings?: readonly string[];
}
