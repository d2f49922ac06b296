import type { Schemes } from "../../../taxonomy/schemes.ts";
import { lineage, type AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Span } from "../../../paper/files.ts";
import type { Choice, Entry } from "../../../paper/paper.ts";
import { readProse, schemeOfProse } from "../../prose/prose.ts";
import { pathOf } from "../../prose/paths.ts";
import { after, type Command, type Document } from "../syntax/document.ts";
import { COMMENT, HIDDEN } from "../syntax/scan.ts";
import { escaped, spanFrom, type Form, type ParsedStatement } from "./form.ts";

// Many classes take the concepts as free text, which reads as it does on a page.

const ARROW = String.raw`\$\s?\\(?:long)?(?:rightarrow|to)\s?\$|\\(?:text)?rightarrow\b|\\textemdash\b`;
const MARKUP = new RegExp(
  String.raw`(${ARROW})|(\\and\b|\\\\|\\item\b|\\(?:text)?bullet\b)|\\fontsize\{[^{}]*\}\{[^{}]*\}|\\[a-zA-Z]+|\\[ ,;&"]|[{}$${COMMENT}${HIDDEN}]`,
  "g",
);

/** In prose a letter is a code only before a bracket. Here it is also one as `H.` at an item's start. */
const LONE_AREA = /(?<=(?:^|[;,])\s{0,8})([A-K])\.(?=$|[,;]|\s(?!\d|m\b))/g;

/** The concepts in a stretch of free text. `expected` is the scheme that the command is made for. */
export function readFreeText(
  command: Command,
  stretch: Span,
  expected: AcmScheme,
  document: Document,
  schemes: Schemes,
): Pick<ParsedStatement, "scheme" | "entries"> {
  const { source, ...passage } = document.passage(command, stretch);
  const blanked = passage.text.replace(MARKUP, (markup, arrow?: string, separator?: string) =>
    (arrow ? "→" : separator ? ";" : markup === "\\&" ? "&" : "").padEnd(markup.length),
  );
  const coded = blanked.replaceAll("~", " ").replace(LONE_AREA, "$1[");
  const scheme = schemeOfProse(coded, expected);
  // Among codes `~` is a space. Among 2012 labels it is `\ccsdesc`'s arrow, and brackets hold the area.
  const text = scheme === "ccs2012" ? blanked.replace(/[[\]]/g, " ") : coded;
  const entries = readProse(scheme, { text, span: passage.span }, schemes);
  let from = passage.span.start;
  return {
    scheme,
    entries: entries.map((entry, at): Entry => {
      const to = entries[at + 1]?.span.start ?? passage.span.end;
      const dot =
        entry.concept?.depth === 1 &&
        entry.labels.length === 0 &&
        source.masked[entry.span.end] === ".";
      const span = withMarkup(
        source.masked,
        { ...entry.span, end: entry.span.end + Number(dot) },
        from,
        to,
      );
      from = span.end;
      return { ...entry, span };
    }),
  };
}

/** Widens a span, within bounds, so that replacing it leaves no brace, bracket or style behind. */
function withMarkup(masked: string, { uri, start, end }: Span, from: number, to: number): Span {
  let [open, closed] = [0, 0];
  for (const character of masked.slice(start, end)) {
    if (character === "{" || character === "[") open++;
    else if (character !== "}" && character !== "]") continue;
    else if (open > 0) open--;
    else closed++;
  }
  while (closed > 0 && start > from) if ("{[".includes(masked.charAt(--start))) closed--;
  while (open > 0 && end < to) if ("}]".includes(masked.charAt(end++))) open--;
  const style =
    masked[start] === "{" ? /\\[a-z]+$/ : /\\(?:text(?:bf|it)|emph)\{$|\{\\(?:bf|it|em) $/;
  const length = style.exec(masked.slice(Math.max(from, start - 10), start))?.[0].length ?? 0;
  if (masked[start] === "{") return { uri, start: start - length, end };
  return length && end < to && masked[end] === "}"
    ? { uri, start: start - length, end: end + 1 }
    : { uri, start, end };
}

/** A command whose one argument is free text. */
export function freeText(
  name: string,
  scheme: AcmScheme,
  separator: string,
  entry: (choice: Choice) => string,
): Form {
  return {
    kind: "printed",
    commands: [name],
    separator,
    frame: [`\\${name}{`, "}"],
    entry,
    read(command, document, schemes) {
      const cursor = after(command);
      const argument = cursor.group();
      if (!argument) return undefined;
      return {
        ...readFreeText(command, argument, scheme, document, schemes),
        span: spanFrom(command, cursor.at),
      };
    },
  };
}

export function codeOf({ concept }: Choice): string {
  return concept.parent ? concept.id : `${concept.id}.`;
}

/** `F.4.1 Mathematical Logic---Proof theory`, or `Area $\rightarrow$ Leaf`. */
function labelled({ concept, descriptors = [] }: Choice): string {
  if (concept.scheme === "ccs2012") return pathOf(concept).join(" $\\rightarrow$ ");
  const dash = descriptors.length > 0 ? "---" : "";
  return escaped(`${codeOf({ concept })} ${concept.label}${dash}${descriptors.join(", ")}`);
}

/** `\subjclass{F.4.1 Mathematical Logic; G.3 Probability and Statistics}` */
export const SUBJCLASS = freeText("subjclass", "ccs1998", "; ", labelled);

/** `\ACMCCS{[{\bf Area}]:~Middle---Leaf}` */
export const ACMCCS = freeText("ACMCCS", "ccs2012", "; ", (choice) => {
  if (choice.concept.scheme !== "ccs2012") return labelled(choice);
  const [area = "", ...path] = lineage(choice.concept).map(({ label }) => label);
  return `[{\\bf ${area}}]${path.length > 0 ? ":~" : ""}${path.join("---")}`;
});

/** `\CRclass{D.2.4 \and F.3.1}`. Its neighbour `\subclass` holds MSC codes. */
export const CRCLASS = freeText("CRclass", "ccs1998", " \\and ", codeOf);
