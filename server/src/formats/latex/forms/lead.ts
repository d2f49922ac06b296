import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Span } from "../../../paper/files.ts";
import type { Choice, Entry } from "../../../paper/paper.ts";
import { writeCategory } from "../../prose/categories.ts";
import { pathOf } from "../../prose/paths.ts";
import { Cursor } from "../syntax/cursor.ts";
import type { Command } from "../syntax/document.ts";
import { escaped, type Form } from "./form.ts";
import { readFreeText } from "./free-text.ts";

// A class with no command for something gets a paragraph under a bold lead or a heading.

export const LEADS = ["textbf", "bf", "bfseries", "paragraph", "section", "subsection"];
const NOINDENT = "\\noindent";
const NEXT_BLOCK =
  /\\(?:begin|end|par|(?:sub)?section|paragraph|noindent|maketitle|vspace|[a-z]{1,5}skip|input|include|else|fi)\b|(?:\\textbf\{|\{\\bf )(?:Key[ -]?(?:[Ww]ord|[Pp]hrase|[Tt]erm)|General Terms|CCS|Categories|ACM|AMS|MSC)/;

/** The paragraph that a command leads, if the command's text matches, and the whole of both. */
export function listAfterLead(
  command: Command,
  lead: RegExp,
): { list: Span; span: Span } | undefined {
  const { masked } = command.source;
  // `{\bf Keywords}` has its command inside the braces.
  const start = command.name.startsWith("bf") ? command.start - 1 : command.start;
  const cursor = new Cursor(command.source, start < command.start ? start : command.end);
  const words = cursor.argument();
  if (!words || words.end - words.start > 60) return undefined;
  const text = masked.slice(words.start, words.end).replace(/\\[a-z]+|[{}]/g, "");
  // In lower case it is only a bold word in a sentence.
  if (/^\s*[a-z]/.test(text) || !lead.test(text.replace(/^\s+|[\s.:—-]+$/g, ""))) return undefined;
  cursor.take(/:|---?|—/y);
  cursor.take(/\\\\|\\quad/y);
  const list = cursor.paragraph(NEXT_BLOCK);
  const from = masked.endsWith(NOINDENT, start) ? start - NOINDENT.length : start;
  return list && { list, span: { uri: command.uri, start: from, end: cursor.at } };
}

/** Weights show as ACM prints them: 500 in bold and 300 in italics. */
const STYLES = new Map([
  [500, "\\textbf{"],
  [300, "\\textit{"],
]);

function styledPath({ concept, weight = 0 }: Choice): string {
  const style = STYLES.get(weight);
  const path = pathOf(concept).map((label) => label.replace("ö", '\\"o'));
  return [...path.slice(0, -1), `${style ?? ""}${path.at(-1) ?? ""}${style ? "}" : ""}`].join(
    " $\\rightarrow$ ",
  );
}

function weighted(entry: Entry, masked: string): Entry {
  const leaf = entry.labels.at(-1)?.span;
  const [weight] =
    [...STYLES].find(([, style]) => leaf && masked.endsWith(style, leaf.start)) ?? [];
  return leaf && weight ? { ...entry, weight: { text: String(weight), span: leaf } } : entry;
}

function underLead(scheme: AcmScheme, words: string, lead: RegExp, entry: Form["entry"]): Form {
  return {
    kind: "printed",
    commands: LEADS,
    separator: scheme === "terms" ? ", " : "; ",
    frame: [`${NOINDENT}\\textbf{${words}:} `, "\n"],
    entry,
    read(command, document, schemes) {
      const found = listAfterLead(command, lead);
      if (!found || !document.isFrontMatter(command)) return undefined;
      const list = readFreeText(command, found.list, scheme, document, schemes);
      const entries =
        list.scheme === "ccs2012"
          ? list.entries.map((it) => weighted(it, command.source.masked))
          : list.entries;
      return { scheme: list.scheme, span: found.span, entries };
    },
  };
}

function plainEntry(choice: Choice): string {
  if (choice.concept.scheme === "ccs2012") return styledPath(choice);
  if (choice.concept.scheme === "terms") return choice.concept.label;
  return writeCategory(choice, "---").replace(/[^[\]]+/g, escaped);
}

/** Text that compiles under any class. */
export const PLAIN: Readonly<Record<AcmScheme, Form>> = {
  ccs2012: underLead("ccs2012", "CCS Concepts", /^(?:ACM CCS|(?:ACM )?CCS Concepts)$/i, plainEntry),
  ccs1998: underLead(
    "ccs1998",
    "Categories and Subject Descriptors",
    /^(?:Categories and Subject Descriptors|ACM Classification(?: Keywords)?)$/i,
    plainEntry,
  ),
  terms: underLead("terms", "General Terms", /^General Terms$/i, plainEntry),
};
