import { parser } from "@lezer/markdown";
import { plainText } from "../latex/syntax/plain-text.ts";

/** No abstract is longer, and Markdown's inline syntax takes more than linear time at its worst. */
export const LONGEST_TEXT = 12_000;

const inline = parser.configure({
  remove:
    "LinkReference IndentedCode FencedCode Blockquote HorizontalRule BulletList OrderedList ATXHeading HTMLBlock SetextHeading".split(
      " ",
    ),
});

const MARKUP =
  /^(?:EmphasisMark|CodeMark|LinkMark|LinkLabel|LinkTitle|URL|HTMLTag|Comment|Image|HardBreak)$/;
const BLANK = "\0";

export interface Unmarked {
  /** The text with a space for each character of markup. */
  readonly text: string;
  readonly emphasisAt: (offset: number) => "bold" | "italic" | undefined;
}

export function unmarked(markdown: string): Unmarked {
  const bold = new Uint8Array(markdown.length);
  const italic = new Uint8Array(markdown.length);
  const text = blanked(markdown, (name, from, to) => {
    if (name === "StrongEmphasis") bold.fill(1, from, to);
    if (name === "Emphasis") italic.fill(1, from, to);
  });
  return {
    text: text.replaceAll(BLANK, " "),
    emphasisAt: (offset) => (bold[offset] ? "bold" : italic[offset] ? "italic" : undefined),
  };
}

function blanked(
  markdown: string,
  visit?: (name: string, from: number, to: number) => void,
): string {
  const characters = markdown.split("");
  const cursor = inline.parse(markdown).cursor();
  do {
    const { name, from, to } = cursor;
    visit?.(name, from, to);
    const parent = name.startsWith("Link") || name === "URL" ? cursor.node.parent : null;
    // Brackets with no address after them are text, and so is an address that stands alone.
    const isText = parent?.name === "Link" ? !parent.getChild("URL") : name === "URL";
    if (MARKUP.test(name) && !isText) characters.fill(BLANK, from, to);
  } while (cursor.next());
  return characters.join("");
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
const HELD = "\ufffc";

/** The text that Markdown puts on the page, on one line, without notes and citations. */
export function printedText(markdown: string): string {
  const held: string[] = [];
  const bare = markdown
    .slice(0, LONGEST_TEXT)
    .replaceAll(HELD, "")
    .replace(new RegExp(UNPRINTED.join("|"), "g"), "")
    .replace(SPAN, "$1")
    .replace(/^ {0,8}(?:>+ ?|#{1,6} |[-+*] (?=\S))/gm, "")
    .replace(
      OPAQUE,
      (_all, _ticks, code?: string, latex?: string, escaped?: string, entity = "") => {
        held.push(
          code ?? escaped ?? (latex ? plainText(latex) : (ENTITIES.get(String(entity)) ?? " ")),
        );
        return `${HELD}${held.length - 1}${HELD}`;
      },
    )
    .replace(/<br ?\/?>/g, " ");
  return blanked(bare)
    .replace(/---?/g, (dashes) => (dashes === "--" ? "–" : "—"))
    .replace(/\ufffc(\d+)\ufffc/g, (_all, place) => held[Number(place)] ?? "")
    .replaceAll(BLANK, "")
    .replace(/\s+/g, " ")
    .trim();
}
