import { isProblem } from "../rules/finding.ts";
import type { Correction, PlacedFinding, Review } from "./review.ts";

const indented = (text: string): string => text.replace(/^(?=.)/gm, "   ");

const bullets = (heading: string, items: readonly string[]): string[] =>
  items.length > 0 ? [[heading, ...[...new Set(items)].map((item) => `- ${item}`)].join("\n")] : [];

/** The authors know a file by its path within their paper, and not by the chair's folders. */
function ownName(file: string, { id }: Review): string {
  const folder = id.slice(0, id.lastIndexOf("/") + 1);
  return file.startsWith(folder) ? file.slice(folder.length) : file.replace(/.*\//, "");
}

/** Where a finding is, and the text that it is about. */
function placeOf(finding: PlacedFinding, review: Review): string[] {
  const { file, line, excerpt, code } = finding;
  if (!excerpt || NOTHING_TO_QUOTE.includes(code)) return [];
  const where = review.origin === "record" ? "the submission form" : ownName(file, review);
  const [place, quote] =
    review.origin === "source" ? [`${where}, line ${line}`, excerpt.join("")] : [where, excerpt[1]];
  // The first line of an XML element says nothing.
  return /^\s*(?:<\w+>)?\s*$/.test(quote)
    ? [`See ${place}.`]
    : [`In ${place}:`, `> ${quote.trim()}`];
}

/** These are about what a paper lacks, so they mark only where it belongs. */
const NOTHING_TO_QUOTE = ["missing-ccs", "missing-terms", "pdf-mismatch"];

function problemList(review: Review): string[] {
  return review.findings.filter(isProblem).map((finding, at) => {
    const place = placeOf(finding, review).map(indented);
    return [`${at + 1}. ${finding.message}`, ...place].join("\n");
  });
}

function correctionText({ blocks, guessed }: Correction): string[] {
  return [
    ...blocks.flatMap(({ lead, text }) => [lead, text]),
    ...bullets(
      "A program chose the following for you. Please check that it fits your paper:",
      guessed,
    ),
  ];
}

/** A plain-text message to a paper's authors, which a chair or a reviewer can send as it is. */
export function authorsMessage(review: Review): string {
  const { id, title, number, declared, findings, correction } = review;
  const paper = `your paper ${number ? `${number}, ` : ""}"${title || ownName(id, review)}"`;
  const problems = problemList(review);
  const labels = declared.map(
    ({ label, unknown }) => `${label}${unknown ? " (not in ACM's scheme)" : ""}`,
  );
  const notes = findings.flatMap((finding) => (isProblem(finding) ? [] : finding.message));
  const verdict = problems.length > 0 ? "need a correction" : "have no errors";
  const hasOpening = labels.length + problems.length > 0;
  return [
    "Dear authors,",
    hasOpening
      ? `The ACM CCS concepts of ${paper}${number ? "," : ""} ${verdict}.`
      : `We found no ACM CCS concepts in ${paper}.`,
    ...bullets("The paper declares:", labels),
    ...(problems.length > 0 ? ["Please correct this:", ...problems] : []),
    ...(correction ? correctionText(correction) : []),
    ...bullets("These notes from an automatic check are only advice:", notes),
    ...(problems.length > 0 ? ["All of ACM's concepts are at https://dl.acm.org/ccs."] : []),
    "Thank you.",
  ].join("\n\n");
}
