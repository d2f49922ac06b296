import { plainText } from "../formats/latex/syntax/plain-text.ts";
import { LITERAL } from "../formats/latex/syntax/scan.ts";
import { LABEL_FIELDS, type Field } from "./fields.ts";
import { withoutHtml } from "./html.ts";
import { isMarkup } from "./written.ts";

/** Pandoc's rule tells maths from prices: no space inside the dollars, and no digit after them. */
const MATHS = String.raw`\$\$?(?=\S)[^$]{1,500}(?<![\s\\])\$\$?(?!\d)|\\\(.{1,500}?\\\)`;
/** Libraries export text with these unescaped. A tilde before a number means "about". */
const UNESCAPED = String.raw`[$&_^#]|(?<![^\s(])~(?=\d)`;
const LEXEME = new RegExp(String.raw`${MATHS}|\\.|(${UNESCAPED})`, "gs");

const literal = (special: string): string => String.fromCharCode(LITERAL + special.charCodeAt(0));

/** A field's value as a reader would see it, whether it is LaTeX, plain text or HTML. */
export function textOf(field: Field, value: string): string {
  const holdsLabels = LABEL_FIELDS.includes(field);
  if (holdsLabels && isMarkup(value)) return value;
  const latex = withoutHtml(value.replace(/\\(?=&\\?#?\w{1,32};)|(?<=&)\\(?=#)/g, ""))
    .replace(LEXEME, (lexeme, special?: string) => (special ? literal(special) : lexeme))
    // In BibTeX a percent sign does not start a comment.
    .replace(/(?<!\\)%/g, literal);
  // In labels, which may stand among the keywords, `~` separates the steps of a path.
  const mayHoldPaths = holdsLabels || field === "keywords" || field === "tags";
  return plainText(mayHoldPaths ? latex.replace(/(?<!\\)~/g, literal) : latex);
}
