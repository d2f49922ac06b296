import { isProblem } from "../rules/finding.ts";
import { csvOf } from "./csv.ts";
import { authorsMessage } from "./message.ts";
import { withSilenced, type NamedConcept, type Review } from "./review.ts";

const COLUMNS = [
  ..."id title declared suggested severity code message file line column concept".split(" "),
  ..."number contact message_to_authors".split(" "),
];

const labels = (concepts: readonly NamedConcept[]): string =>
  concepts.map(({ label, unknown }) => label + (unknown ? " (unknown)" : "")).join("; ");

/** The message stands in a paper's first row alone, so that a mail merge sends it once. */
function rowsOf(review: Review): object[] {
  const { id, title, number, contact, declared, suggested, findings } = review;
  const paper = {
    id,
    title,
    number,
    contact,
    declared: labels(declared),
    suggested: labels(suggested),
  };
  const [first, ...others] = withSilenced(review).map((finding) => ({ ...paper, ...finding }));
  const message = findings.some(isProblem) ? authorsMessage(review) : undefined;
  return [{ ...(first ?? paper), message_to_authors: message }, ...others];
}

/** A row a finding, and one for each paper that has none and each file that was not checked. */
export function reviewCsv(reviews: readonly Review[], unread: readonly string[]): string {
  const notChecked = unread.map((message) => ({ code: "not-checked", message }));
  return csvOf([...reviews.flatMap(rowsOf), ...notChecked], COLUMNS);
}
