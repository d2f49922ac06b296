import { percent } from "../../amounts.ts";
import { authorsMessage } from "../../report/message.ts";
import type { Review } from "../../report/review.ts";
import { isProblem } from "../../rules/finding.ts";
import { escaped, fenced } from "./markdown.ts";

/** Padded, because the report is read as text. The long column comes last, where it may wrap. */
function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const rule = headings.map((heading) => "-".repeat(heading.length));
  const padded = (cell: string, at: number): string => cell.padEnd(headings[at]?.length ?? 0);
  return [headings, rule, ...rows].map((row) => `| ${row.map(padded).join(" | ")}`).join("\n");
}

function conceptsOf({ declared, suggested }: Review): string[] {
  const rows = [...new Set([...declared, ...suggested].map(({ label }) => label))].map((label) => {
    const own = declared.find((concept) => concept.label === label);
    const suggestion = suggested.find((concept) => concept.label === label);
    return [
      own?.unknown ? "unknown" : own ? "yes" : "",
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
      `${file}${review.origin === "document" ? "" : `:${line}`}: ${severity}: ${message} [${code}]`,
  );
  return [
    `${level} ${escaped(title || id)}`,
    escaped(id),
    ...conceptsOf(review),
    ...(abstention ? [abstention] : []),
    ...(lines.length > 0 ? [`${level}# Findings`, fenced(lines.join("\n"))] : []),
    `${level}# Message to the authors`,
    fenced(authorsMessage(review)),
  ];
}

/** `unread` says why each file was not checked. */
export function reviewReport(reviews: readonly Review[], unread: readonly string[]): string {
  const [only] = reviews;
  if (only && reviews.length + unread.length === 1) return `${sectionOf(only, "#").join("\n\n")}\n`;
  const problemsOf = ({ findings }: Review): number => findings.filter(isProblem).length;
  const inOrder = reviews.toSorted((a, b) => Number(problemsOf(b) > 0) - Number(problemsOf(a) > 0));
  const rows = inOrder.map((review) => [
    `${review.declared.length}`,
    `${problemsOf(review)}`,
    escaped(review.id),
  ]);
  const parts = [
    "# CCS concepts of the submissions",
    table(["Concepts", "Problems", "Paper"], rows),
    ...(unread.length > 0 ? ["## Not checked", fenced(unread.join("\n"))] : []),
    ...inOrder.flatMap((review) => sectionOf(review, "##")),
  ];
  return `${parts.join("\n\n")}\n`;
}
