import { stringify } from "csv-stringify/sync";
import { withSilenced, type NamedConcept, type Review } from "../../report/review.ts";
import { print } from "../terminal.ts";

const COLUMNS = "id title declared suggested severity code message file line column concept".split(
  " ",
);

const labels = (concepts: readonly NamedConcept[]): string =>
  concepts.map(({ label }) => label).join("; ");

/** A row a finding, and one for each paper that has none and each file that was not checked. */
export function all(reviews: readonly Review[], unread: readonly string[]): Promise<void> {
  const rows = reviews.flatMap((review) => {
    const { id, title, declared, suggested } = review;
    const paper = { id, title, declared: labels(declared), suggested: labels(suggested) };
    const found = withSilenced(review);
    return found.length > 0 ? found.map((finding) => ({ ...paper, ...finding })) : paper;
  });
  const csv = stringify([...rows, ...unread.map((message) => ({ code: "not-checked", message }))], {
    header: true,
    columns: COLUMNS,
    // Without the mark, Excel misreads the arrows and accents.
    bom: true,
    escape_formulas: true,
    // LibreOffice also splits at these, so an unquoted one could start a formula.
    quoted_match: /[;\t]/,
  });
  return print(csv.trimEnd());
}
