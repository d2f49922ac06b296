import { reviewCsv } from "../../report/review-csv.ts";
import type { Review } from "../../report/review.ts";
import { print } from "../terminal.ts";

export function all(reviews: readonly Review[], unread: readonly string[]): Promise<void> {
  return print(reviewCsv(reviews, unread));
}
