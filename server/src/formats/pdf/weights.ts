import type { Entry, Written } from "../../paper/paper.ts";
import type { StyledText } from "./styled-text.ts";

/** Times-Bold, NimbusRomNo9L-Medi, CMBX9, CMB10 and LinLibertineTB. */
const BOLD = /bold|black|demi|medi|bx|^CMB|B$/i;

/** Computer Modern has a font for each size, and Word names a font anew for each subset of it. */
const faceOf = (font = ""): string => font.replace(/^[A-Z]{6}\+|(?<=^\D+)\d+/g, "");

/**
 * Gives the entries of a list the weights that its fonts show. ACM's classes set an area after a bullet
 * in bold, and a leaf in bold, italics or roman. Not every font's name tells its style, so fonts are
 * compared with each other and with `textFonts`, those of the paper's running text.
 */
export function withWeights(
  entries: readonly Entry[],
  { text, fonts }: StyledText,
  offset: number,
  textFonts: readonly string[],
): Entry[] {
  const faceAt = (at: number): string => faceOf(fonts[at]);
  const faceOfLabel = ({ span }: Written): string => faceAt(span.start - offset);
  // Some classes set a mark in the style of the label before it.
  const marks = [...text.matchAll(/[;•]|\.$/g)].map(({ index }) => index);
  const roman = new Set([
    ...textFonts.map(faceOf),
    ...marks.filter((at) => faceAt(at) !== faceAt(at - 1)).map(faceAt),
  ]);
  const area = entries[0]?.labels[0];
  const bold = area && faceOfLabel(area);
  // LIPIcs sets a list in one font, and LMCS has bold areas in brackets, but neither shows weights.
  if (!bold || text.startsWith("[")) return [...entries];
  if (!BOLD.test(bold) && (roman.has(bold) || fonts.every((font) => !roman.has(faceOf(font))))) {
    return [...entries];
  }
  return entries.map((entry) => {
    const leaf = entry.labels.at(-1);
    if (!leaf || entry.labels.length === 1) return entry;
    const face = faceOfLabel(leaf);
    const weight = face === bold ? "500" : roman.has(face) ? "100" : "300";
    return { ...entry, weight: { text: weight, span: leaf.span } };
  });
}
