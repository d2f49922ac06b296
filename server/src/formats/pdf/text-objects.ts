import type { WrappedPdfiumModule as Pdfium } from "@embedpdf/pdfium";
import type { Run } from "./runs.ts";

/** What one operator of the page draws, from a letter to a line. */
export interface TextObject extends Run {
  /** Of its last glyph's box. */
  readonly height: number;
}

/** An object's characters, with the indexes of the first and the last. */
interface Characters {
  readonly handle: number;
  readonly afterSpace: boolean;
  readonly first: number;
  last: number;
  text: string;
}

/** PDFium gives this in place of a hyphen at the end of a line. */
const LINE_END_HYPHEN = "\u0002";
/** Google Docs puts a space of no width on each side of a real one. */
const INVISIBLE = /[\u200b\ufeff]/;
const PRIVATE_USE_AREA = 0xe000;
const LAST_CODE_POINT = 0x10ffff;
/** Room for a matrix, a box or a font's name, which is at most 127 bytes long. */
const BUFFER_BYTES = 128;

/** The horizontal text of one of PDFium's text pages, which is shown after `turns` quarter turns. */
export function textObjectsOf(pdfium: Pdfium, page: number, turns: number): TextObject[] {
  const { getValue, wasmExports } = pdfium.pdfium;
  const buffer = wasmExports.malloc(BUFFER_BYTES);
  const pointAt = (offset: number, type: "float" | "double" = "float"): Point => {
    const next = offset + (type === "float" ? 4 : 8);
    return turned([getValue(buffer + offset, type), getValue(buffer + next, type)], turns);
  };
  const objects = charactersOf(pdfium, page).flatMap(({ handle, first, last, ...written }) => {
    pdfium.FPDFText_GetMatrix(page, first, buffer);
    // The horizontal scale is not the size: TeX stretches fonts to justify lines.
    const [[across, rise], [, scale]] = [pointAt(0), pointAt(8)];
    // Rotated text is a watermark, or a preprint server's stamp.
    if (Math.abs(rise) > Math.abs(across) / 10) return [];
    const size = Math.abs(scale * pdfium.FPDFText_GetFontSize(page, first));
    pdfium.FPDFText_GetCharOrigin(page, first, buffer, buffer + 8);
    const [x, y] = pointAt(0, "double");
    pdfium.FPDFText_GetLooseCharBox(page, last, buffer);
    const [[left, top], [right, bottom]] = [pointAt(0), pointAt(8)];
    const [width, height] = [Math.max(left, right) - x, Math.abs(top - bottom)];
    return { ...written, font: fontOf(pdfium, handle, buffer), size, x, y, width, height };
  });
  wasmExports.free(buffer);
  return objects;
}

type Point = readonly [x: number, y: number];

function turned([x, y]: Point, turns: number): Point {
  return turns > 0 ? turned([y, -x], turns - 1) : [x, y];
}

function charactersOf(pdfium: Pdfium, page: number): Characters[] {
  const objects: Characters[] = [];
  const count = pdfium.FPDFText_CountChars(page);
  let afterSpace = false;
  for (let at = 0; at < count; at++) {
    const character = characterAt(pdfium, page, at);
    if (character === " ") afterSpace = true;
    // The line breaks that PDFium adds belong to no object.
    const handle = character === " " || !character ? 0 : pdfium.FPDFText_GetTextObject(page, at);
    if (!handle) continue;
    const object = objects.at(-1);
    if (object?.handle === handle) {
      object.text += afterSpace ? ` ${character}` : character;
      object.last = at;
    } else objects.push({ handle, afterSpace, first: at, last: at, text: character });
    afterSpace = false;
  }
  return objects;
}

/** A glyph that its font does not explain becomes a sign in Unicode's private use area. */
function characterAt(pdfium: Pdfium, page: number, at: number): string {
  const code = pdfium.FPDFText_GetUnicode(page, at) >>> 0;
  const character = String.fromCodePoint(Math.min(code, LAST_CODE_POINT));
  if (/[\w ]/.test(character)) return character;
  if (character === LINE_END_HYPHEN && pdfium.FPDFText_IsHyphen(page, at) === 1) return "-";
  if (pdfium.FPDFText_HasUnicodeMapError(page, at) !== 1) {
    return character.replace(/[\t\u00a0]/, " ").replace(INVISIBLE, "");
  }
  // TeX's bitmap fonts have no name and explain no glyph, but their codes are mostly ASCII.
  const font = pdfium.FPDFTextObj_GetFont(pdfium.FPDFText_GetTextObject(page, at));
  const isAscii = /[!-~]/.test(character) && pdfium.FPDFFont_GetBaseFontName(font, 0, 0) <= 1;
  return isAscii ? character : String.fromCharCode(PRIVATE_USE_AREA + (code % 0x1000));
}

function fontOf(pdfium: Pdfium, object: number, buffer: number): string {
  const font = pdfium.FPDFTextObj_GetFont(object);
  // The length counts a final zero.
  const length = pdfium.FPDFFont_GetBaseFontName(font, buffer, BUFFER_BYTES);
  if (length <= 1 || length > BUFFER_BYTES) return String(font);
  return String.fromCharCode(...pdfium.pdfium.HEAPU8.subarray(buffer, buffer + length - 1));
}
