import { parser } from "@lezer/markdown";
import { plainText } from "../latex/syntax/plain-text.ts";

/** Real abstracts are shorter, and parsing inline Markdown can take more than linear time. */
export const LONGEST_TEXT = 12_000;

const BLOCK_SYNTAX = `LinkReference IndentedCode FencedCode Blockquote HorizontalRule BulletList
  OrderedList ATXHeading HTMLBlock SetextHeading`;
const inline = parser.configure({ remove: BLOCK_SYNTAX.split(/\s+/) });

const MARKUP =
  /^(?:EmphasisMark|CodeMark|LinkMark|LinkLabel|LinkTitle|URL|HTMLTag|Comment|Image|HardBreak)$/;
const BLANK = "\0";

/** The weights that emphasis stands for. */
const WEIGHTS: Readonly<Record<string, number>> = { StrongEmphasis: 500, Emphasis: 300 };

/** The text with `filler` for each character of markup, and each character's weight (or 0). */
export function unmarked(markdown: string, filler = " "): { text: string; weights: Uint16Array } {
  const characters = markdown.split("");
  const weights = new Uint16Array(markdown.length);
  const cursor = inline.parse(markdown).cursor();
  do {
    const { name, from, to } = cursor;
    const weight = WEIGHTS[name] ?? 0;
    if (weight > (weights[from] ?? 0)) weights.fill(weight, from, to);
    const parent = name.startsWith("Link") || name === "URL" ? cursor.node.parent : null;
    // Brackets with no address after them are text, and so is an address that stands alone.
    const isText = parent?.name === "Link" ? !parent.getChild("URL") : name === "URL";
    if (MARKUP.test(name) && !isText) characters.fill(filler, from, to);
  } while (cursor.next());
  return { text: characters.join(""), weights };
}

/** What pandoc, Quarto and MyST add to Markdown and do not print in place. */
const UNPRINTED = [
  /<!--[^]*?(?:-->|$)/,
  /\\begin\{CCSXML\}[^]*?(?:\\end\{CCSXML\}|$)/,
  /\^\[(?:[^[\]]|\[[^[\]]*\])*\]|\[\^[^[\]\s]+\]/,
  / ?\[(?:[^[\]@]{0,40} )?-?@[^[\]]*\]| ?\{cite[:\w]*\}`[^`]*`/,
  /\{\{<[^<>]*>\}\}|\{[\w:]+\}(?=`)|(?<=`)\{=\w+\}/,
].map(({ source }) => source);
const SPAN = /\[([^[\]]*)\]\{[^{}]*\}/g;
/** Code, math, a LaTeX command with its arguments, an escape or an entity: none holds Markdown. */
const OPAQUE =
  /(?<!`)(`+)([^`]+)\1|(\$\$?(?!\s)[^$]+(?<!\s)\$\$?(?!\d)|\\[a-zA-Z]+(?:\[[^[\]]*\])?(?:\{(?:[^{}]|\{[^{}]*\})*\})*)|\\([^a-zA-Z])|&(\w+);/g;
const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', mdash: "—", ndash: "–" }),
);
const PLACEHOLDER = "\ufffc";

/** The text that Markdown puts on the page, on one line, without notes and citations. */
export function printedText(markdown: string): string {
  const opaque: string[] = [];
  const bare = markdown
    .slice(0, LONGEST_TEXT)
    .replaceAll(PLACEHOLDER, "")
    .replace(new RegExp(UNPRINTED.join("|"), "g"), "")
    .replace(SPAN, "$1")
    .replace(/^ {0,8}(?:>+ ?|#{1,6} |[-+*] (?=\S))/gm, "")
    .replace(
      OPAQUE,
      (_all, _ticks, code?: string, latex?: string, escaped?: string, entity = "") => {
        opaque.push(
          code ?? escaped ?? (latex ? plainText(latex) : (ENTITIES.get(String(entity)) ?? " ")),
        );
        return `${PLACEHOLDER}${opaque.length - 1}${PLACEHOLDER}`;
      },
    )
    .replace(/<br ?\/?>/g, " ");
  return unmarked(bare, BLANK)
    .text.replace(/---?/g, (dashes) => (dashes === "--" ? "–" : "—"))
    .replace(/\ufffc(\d+)\ufffc/g, (_all, place) => opaque[Number(place)] ?? "")
    .replaceAll(BLANK, "")
    .replace(/\s+/g, " ")
    .trim();
}
