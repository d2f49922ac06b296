import type { Element } from "./xml.ts";

/** Stands for a character that does not print, so that the others keep their offsets. */
export const UNPRINTED = "\0";

/** The arrows and bullets of the two symbol fonts, by their codes. */
const SYMBOLS: Readonly<Partial<Record<string, Partial<Record<number, string>>>>> = {
  symbol: { 0xae: "→", 0xde: "→", 0xb7: "•" },
  wingdings: { 0xe0: "→", 0xe8: "→", 0xf0: "→", 0xd8: "→", 0x9f: "•", 0x6c: "•", 0xa7: "•" },
};

/** Word stores a symbol font's characters from here on, or under their bare codes. */
const SYMBOL_AREA = 0xf000;

function symbolAt(code: number, font: string): string | undefined {
  const table = SYMBOLS[font.toLowerCase()] ?? { ...SYMBOLS.wingdings, ...SYMBOLS.symbol };
  return table[code % SYMBOL_AREA];
}

/** One form for each kind of space, arrow and bullet. An asterisk would be taken for emphasis. */
function normalized(text: string, font: string): string {
  return text
    .replace(
      font.toLowerCase() in SYMBOLS ? /[l\x80-\xFF\uF000-\uF0FF]/g : /[\uF000-\uF0FF]/g,
      (it) => symbolAt(it.charCodeAt(0), font) ?? (it > "\xFF" ? UNPRINTED : it),
    )
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, UNPRINTED)
    .replace(/[^\S ]/g, " ")
    .replace(/[➔➜➝➞⟶🡒🡢🡪🡲]/gu, (arrow) => "→".padEnd(arrow.length, UNPRINTED))
    .replace(/[●▪∙]/g, "•")
    .replace(/[‐‑]/g, "-")
    .replaceAll("*", "∗");
}

export const isText = ({ name }: Element): boolean => name === "w:t" || name === "m:t";

/** What a child of a run prints. For text, that is as long as the element's own. */
export function printedBy(element: Element, font: string): string {
  const { name, text, attributes } = element;
  if (isText(element)) return normalized(text, font);
  if (name === "w:sym")
    return symbolAt(parseInt(attributes.char ?? "", 16), attributes.font ?? font) ?? "";
  if (name === "w:noBreakHyphen") return "-";
  return name === "w:tab" || name === "w:ptab" ? " " : "";
}
