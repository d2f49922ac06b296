import { isProblem, type Review } from "./review.ts";

const list = (heading: string, items: readonly string[]): string[] =>
  items.length > 0 ? [[heading, ...[...new Set(items)].map((item) => `- ${item}`)].join("\n")] : [];

/** Plain text, addressed to the authors, for a reviewer to paste into a review form. */
export function reviewerComment({ declared, suggested, findings }: Review): string {
  const problems = findings.filter(isProblem).map(({ message }) => message);
  const remarks = findings.filter((finding) => !isProblem(finding)).map(({ message }) => message);
  const others = suggested.filter(({ id }) => !declared.some((concept) => concept.id === id));
  const labels = declared.map(({ label }) => label).join("; ");
  return [
    labels
      ? `CCS concepts: the paper declares ${labels}.`
      : "CCS concepts: the paper declares none.",
    ...(labels && findings.length === 0 ? ["An automatic check found no problems."] : []),
    ...list("Please correct:", problems),
    ...list("Please consider, from an automatic reading of the title and abstract:", remarks),
    ...list(
      "These concepts may fit:",
      labels && problems.length === 0 ? [] : others.map(({ label }) => label),
    ),
  ].join("\n\n");
}
