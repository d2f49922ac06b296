import type { WrappedPdfiumModule as Pdfium } from "@embedpdf/pdfium";
import type { Run } from "./runs.ts";

/** What one operator of the page draws, from a letter to a line. */
export interface TextObject extends Run {
  /** Of its tallest glyph's box. */
  readonly height: number;
}

interface Character {
  /** Its index on the page. */
  readonly at: number;
  readonly text: string;
  readonly afterSpace: boolean;
}

type Point = readonly [x: number, y: number];

/** PDFium gives this in place of a hyphen at the end of a line. */
const LINE_END_HYPHEN = "\u0002";
/** Google Docs puts a space of no width on each side of a real one. */
const INVISIBLE = /[\u200b\ufeff]/;
/** As a share of the font size, which for a bitmap font may be known only by its height. */
const MIN_SPACE = 0.1;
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
  const objects = charactersOf(pdfium, page).flatMap(({ handle, characters }) => {
    const [{ at: first, afterSpace }] = characters;
    pdfium.FPDFText_GetMatrix(page, first, buffer);
    // The horizontal scale is not the size: TeX stretches fonts to justify lines.
    const [[across, rise], [, scale]] = [pointAt(0), pointAt(8)];
    // Rotated text is a watermark, or a preprint server's stamp.
    if (Math.abs(rise) > Math.abs(across) / 10) return [];
    const size = Math.abs(scale * pdfium.FPDFText_GetFontSize(page, first));
    pdfium.FPDFText_GetCharOrigin(page, first, buffer, buffer + 8);
    const [x, y] = pointAt(0, "double");
    let [text, end, height] = ["", x, 0];
    for (const character of characters) {
      pdfium.FPDFText_GetLooseCharBox(page, character.at, buffer);
      const [[x1, y1], [x2, y2]] = [pointAt(0), pointAt(8)];
      height = Math.max(height, Math.abs(y1 - y2));
      // PDFium misses the narrow spaces of a tight line.
      const isApart = Math.min(x1, x2) - end > MIN_SPACE * Math.max(size, height / 2);
      text += text && (character.afterSpace || isApart) ? ` ${character.text}` : character.text;
      end = Math.max(x1, x2);
    }
    const font = fontOf(pdfium, handle, buffer);
    return { text, afterSpace, font, size, x, y, width: end - x, height };
  });
  wasmExports.free(buffer);
  return objects;
}

function turned(point: Point, turns: number): Point {
  return turns > 0 ? turned([point[1], -point[0]], turns - 1) : point;
}

/** The visible characters of each text object. */
function charactersOf(
  pdfium: Pdfium,
  page: number,
): { handle: number; characters: [Character, ...Character[]] }[] {
  const objects: ReturnType<typeof charactersOf> = [];
  const count = pdfium.FPDFText_CountChars(page);
  let afterSpace = false;
  for (let at = 0; at < count; at++) {
    const text = characterAt(pdfium, page, at);
    if (text === " ") afterSpace = true;
    // The line breaks that PDFium adds belong to no object.
    const handle = text === " " || !text ? 0 : pdfium.FPDFText_GetTextObject(page, at);
    if (!handle) continue;
    const object = objects.at(-1);
    if (object?.handle === handle) object.characters.push({ at, text, afterSpace });
    else objects.push({ handle, characters: [{ at, text, afterSpace }] });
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
