/** Reads the XML in the Comments property. */
import type { Span } from "../../../paper/files.ts";
import { enforce } from "../../../paper/limits.ts";
import type { Defect, Entry } from "../../../paper/paper.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import { readFragment } from "../../latex/fragment.ts";
import type { Document } from "../document/document.ts";

export interface CommentsXml {
  /** The XML with any TeX code around it, or the empty property. Absent if that holds something else. */
  readonly span: Span | undefined;
  readonly entries: readonly Entry[];
  readonly defects: readonly Defect[];
}

/** It also matches a tag that has lost its last character. */
const TAG = /<\/?(?:ccs2012|concept(?:_\w+)?)(?![\w ])>?/g;
/** ACM's tool shows TeX code with the XML, and authors paste all of it. */
export const TEX_CODE =
  /\\(?:begin|end)\{CCSXML\}|\\ccsdesc(?:\[\d*\])?\{[^{}]*\}|<\?xml[^<>]*>|^%$/gm;

/** The concepts that ACM's templates have in the property: the primary one, and the older one. */
const SAMPLES = [
  ["Agile software development"],
  [
    "Database management system engines",
    "Massively parallel and high-performance simulations",
    "Network performance evaluation",
    "Dependable and fault-tolerant systems and networks",
    "Software system models",
    "Inheritance",
    "Performance",
  ],
];

/** Whether the XML is a template's. An author who prints all of its concepts has chosen them. */
export function isSample({ entries }: CommentsXml, printed: readonly Entry[]): boolean {
  const labels = entries.map(({ concept }) => concept?.label).join();
  const isPrinted = ({ concept }: Entry): boolean => printed.some((it) => it.concept === concept);
  return SAMPLES.some((sample) => sample.join() === labels) && !entries.every(isPrinted);
}

export function readComments(
  uri: string,
  { comments, view }: Document,
  schemes: Schemes,
): CommentsXml {
  enforce("wordComments", comments.length);
  const offset = view.length - 1 - comments.length;
  const spanOf = (matches: RegExpExecArray[]): Span => {
    const sorted = matches.toSorted((a, b) => a.index - b.index);
    const { 0: last = "", index = 0 } = sorted.at(-1) ?? {};
    return { uri, start: offset + (sorted[0]?.index ?? 0), end: offset + index + last.length };
  };
  const tags = [...comments.matchAll(TAG)];
  if (tags.length === 0)
    return { span: comments.trim() ? undefined : spanOf([]), entries: [], defects: [] };

  // LaTeX's reader knows this XML. The padding keeps the offsets of the view.
  const { start, end } = spanOf(tags);
  const xml = view.slice(start, end).replace(/[\\%]/g, "?");
  const latex = `${"\\begin{CCSXML}".padStart(start)}${xml}\n\\end{CCSXML}\n`;
  const { declarations, defects } = readFragment(uri, latex, schemes);
  return {
    span: spanOf([...tags, ...comments.matchAll(TEX_CODE)]),
    entries: declarations.flatMap(({ entries }) => entries),
    defects: defects
      .filter(({ code }) => code === "malformed-xml")
      .map(({ code, span, message }) => ({
        code,
        span,
        message: message.replace("CCSXML block", "Comments property"),
      })),
  };
}
