import type { Review } from "../../report/review.ts";

/** One of the forms in which `check` gives its results. */
export interface ReviewFormat {
  /** Prints what can be printed of a paper as soon as it is checked. */
  paper?(review: Review): Promise<void>;
  /** Prints what needs every paper. `unread` says, a line a file, what could not be checked. */
  all?(reviews: readonly Review[], unread: readonly string[]): Promise<void>;
}
