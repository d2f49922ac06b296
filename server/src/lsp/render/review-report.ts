import { percent } from "../../amounts.ts";
import { reviewerComment } from "../../report/comment.ts";
import { isProblem, type Review } from "../../report/review.ts";
import { escaped, fenced } from "./markdown.ts";

/** Padded, because the report is read as text. The long column comes last, where it may wrap. */
function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const rule = headings.map((heading) => "-".repeat(heading.length));
  const padded = (cell: string, at: number): string => cell.padEnd(headings[at]?.length ?? 0);
  return [headings, rule, ...rows].map((row) => `| ${row.map(padded).join(" | ")}`).join("\n");
}

function conceptsOf({ declared, suggested }: Review): string[] {
  const labels = new Map([...declared, ...suggested].map(({ id, label }) => [id, label]));
  const rows = [...labels].map(([id, label]) => {
    const suggestion = suggested.find((concept) => concept.id === id);
    const isDeclared = declared.some((concept) => concept.id === id);
    return [
      isDeclared ? "yes" : "",
      suggestion ? percent(suggestion.probability) : "",
      escaped(label),
    ];
  });
  return rows.length > 0 ? [table(["Declared", "Suggested", "Concept"], rows)] : [];
}

function sectionOf(review: Review, level: string): string[] {
  const { id, title, abstention, findings } = review;
  const lines = findings.map(
    ({ file, line, severity, message, code }) =>
      `${file}:${line}: ${severity}: ${message} [${code}]`,
  );
  return [
    `${level} ${escaped(title || id)}`,
    escaped(id),
    ...conceptsOf(review),
    ...(abstention ? [abstention] : []),
    ...(lines.length > 0 ? [`${level}# Findings`, fenced(lines.join("\n"))] : []),
    `${level}# Comment for the authors`,
    fenced(reviewerComment(review)),
  ];
}

/** `unread` says why each file that was passed over could not be read. */
export function reviewReport(reviews: readonly Review[], unread: readonly string[]): string {
  const [only] = reviews;
  if (only && reviews.length + unread.length === 1) return `${sectionOf(only, "#").join("\n\n")}\n`;
  const faultsOf = ({ findings }: Review): number => findings.filter(isProblem).length;
  const rows = reviews.map((review) => [
    `${review.declared.length}`,
    `${faultsOf(review)}`,
    escaped(review.id),
  ]);
  const parts = [
    "# CCS concepts of the submissions",
    table(["Concepts", "Faults", "Paper"], rows),
    ...(unread.length > 0 ? ["## Not read", fenced(unread.join("\n"))] : []),
    ...reviews.flatMap((review) => sectionOf(review, "##")),
  ];
  return `${parts.join("\n\n")}\n`;
}
