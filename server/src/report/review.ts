import { TextDocument } from "vscode-languageserver-textdocument";
import type { Ranking } from "../model/ranking.ts";
import { declared } from "../paper/declared.ts";
import type { Span } from "../paper/files.ts";
import type { Paper } from "../paper/paper.ts";
import { claimsOf } from "../rules/claims.ts";
import type { Finding, Fix, Severity } from "../rules/finding.ts";
import { asWritten } from "../rules/wording.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import {
  areaOf,
  displayName,
  SCHEMES,
  type AcmScheme,
  type Concept,
} from "../taxonomy/taxonomy.ts";

/** All that a reviewer is told of one paper. It is plain data, so that it can cross threads. */
export interface Review {
  readonly id: string;
  readonly title: string;
  /** Only a `source` has lines that its authors can see. A `document` is a PDF or a Word file. */
  readonly origin: "source" | "document" | "record";
  /** The name of the PDF that came with the source. */
  readonly pdf?: string;
  /** The paper's number and its authors' address, from a submission system's export. */
  readonly number?: string;
  readonly contact?: string;
  readonly declared: readonly NamedConcept[];
  /** The model's recommended set. */
  readonly suggested: readonly (NamedConcept & { readonly probability: number })[];
  /** Why nothing is suggested. */
  readonly abstention?: string;
  readonly findings: readonly PlacedFinding[];
  /** The errors and warnings that a comment or settings turned off, if any. */
  readonly silenced?: readonly PlacedFinding[];
  /** Absent if there is no problem, or no concept to offer. */
  readonly correction?: Correction;
}

/** The corrected concepts, for the authors to paste. */
export interface Correction {
  readonly blocks: readonly { readonly lead: string; readonly text: string }[];
  /** The concepts in them that the authors did not declare. */
  readonly guessed: readonly string[];
}

export interface NamedConcept {
  readonly scheme: AcmScheme;
  readonly id: string;
  readonly label: string;
  readonly area: string;
  /** It is not in the scheme. Its label is as the paper has it, and it has no id and no area. */
  readonly unknown?: boolean;
}

/** Lines and columns count from 1, in UTF-16 units. The end is just past the last character. */
export interface PlacedFinding {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly concept: string | null;
  readonly fixes: readonly (Pick<Fix, "title" | "kind"> & {
    readonly command?: readonly string[];
  })[];
  /** Its first line, cut where the finding starts and ends, and shortened if it is long. */
  readonly excerpt?: readonly [before: string, marked: string, after: string];
}

/** An excerpt starts at most this many characters before its finding, and is at most so long. */
const EXCERPT = { lead: 60, length: 120 };

function excerptOf(text: string, { start, end }: Span, column: number): PlacedFinding["excerpt"] {
  const lead = Math.min(column, EXCERPT.lead);
  const from = start - lead;
  const [rest = ""] = text.slice(from, from + EXCERPT.length + 1).split(/[\r\n]/, 1);
  const line = rest.slice(0, EXCERPT.length);
  return [
    (lead < column ? "…" : "") + line.slice(0, lead),
    line.slice(lead, end - from),
    line.slice(end - from) + (line === rest ? "" : "…"),
  ];
}

/** Turns offsets into lines and columns. `nameOf` gives the name by which a URI's file is shown. */
export function placeFindings(
  paper: Paper,
  findings: readonly Finding[],
  nameOf: (uri: string) => string,
  commandOf?: (finding: Finding, fix: Fix) => readonly string[],
): PlacedFinding[] {
  const documents = new Map(
    [...paper.sources].map(([uri, text]) => [uri, TextDocument.create(uri, "", 0, text)]),
  );
  return findings.map((finding) => {
    const { code, severity, message, span, concept, fixes } = finding;
    const document = documents.get(span.uri);
    const start = document?.positionAt(span.start) ?? { line: 0, character: 0 };
    const end = document?.positionAt(span.end) ?? start;
    return {
      code,
      severity,
      message,
      file: nameOf(span.uri),
      line: start.line + 1,
      column: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
      concept: concept ?? null,
      fixes: fixes.map((fix) => ({
        title: fix.title,
        kind: fix.kind,
        ...(commandOf && fix.kind === "candidate" && { command: commandOf(finding, fix) }),
      })),
      excerpt: document && excerptOf(document.getText(), span, start.character),
    };
  });
}

const named = (scheme: AcmScheme, concept: Concept): NamedConcept => ({
  scheme,
  id: concept.id,
  label: displayName(concept),
  area: displayName(areaOf(concept)),
});

/** All that the paper declares in a scheme, also what is not in that scheme. */
function declaredIn(paper: Paper, scheme: AcmScheme, schemes: Schemes): NamedConcept[] {
  const unknown = claimsOf(paper.declarations, schemes)
    .filter((claim) => claim.scheme === scheme && !claim.entry.concept)
    .map(({ entry }) => asWritten(entry).slice(1, -1))
    .filter(Boolean);
  return [
    ...declared(paper, scheme).map(({ concept }) => named(scheme, concept)),
    ...[...new Set(unknown)].map((label) => ({ scheme, label, id: "", area: "", unknown: true })),
  ];
}

/** A paper's declared concepts, beside the suggested ones. */
export function conceptsOf(
  paper: Paper,
  rankings: Partial<Record<AcmScheme, Ranking>>,
  schemes: Schemes,
): Pick<Review, "declared" | "suggested" | "abstention"> {
  const { scheme } = paper.dialect;
  const { suggestions = [], abstention } = rankings[scheme] ?? {};
  return {
    declared: SCHEMES.flatMap((scheme) => declaredIn(paper, scheme, schemes)),
    suggested: suggestions.flatMap(({ id, recommended, probability }) => {
      const concept = schemes[scheme].get(id);
      return recommended && concept ? { ...named(scheme, concept), probability } : [];
    }),
    abstention,
  };
}

/** A paper's findings, and then what was silenced, which has that word for its severity. */
export function withSilenced({
  findings,
  silenced = [],
}: Review): (Omit<PlacedFinding, "severity"> & { readonly severity: string })[] {
  return [...findings, ...silenced.map((it) => ({ ...it, severity: "silenced" }))];
}
