import { reviewPage } from "../../report/review-page.ts";
import type { Review } from "../../report/review.ts";
import { print } from "../terminal.ts";

export function all(reviews: readonly Review[], unread: readonly string[]): Promise<void> {
  return print(reviewPage(reviews, unread));
}
