import type { WrappedPdfiumModule as Pdfium } from "@embedpdf/pdfium";

/** Text in one font. Lengths are in points, and `y` is the baseline, which grows upwards. */
export interface Run {
  readonly text: string;
  /** The PDF has a space before it. */
  readonly afterSpace: boolean;
  /** Its PostScript name, or a number if it has none. */
  readonly font: string;
  readonly size: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** The characters that one operator draws, with the indexes of the first and the last. */
interface TextObject {
  readonly handle: number;
  readonly afterSpace: boolean;
  readonly first: number;
  last: number;
  text: string;
}

/** PDFium gives this in place of a hyphen at the end of a line. */
const LINE_END_HYPHEN = "\u0002";
const PRIVATE_USE_AREA = 0xe000;
/** Room for a matrix, a box or a font's name, which is at most 127 bytes long. */
const BUFFER_BYTES = 128;

/** The horizontal text of one of PDFium's text pages, in drawing order. The page is shown after `turns` quarter turns. */
export function runsOf(pdfium: Pdfium, page: number, turns: number): Run[] {
  const { malloc, free } = pdfium.pdfium.wasmExports;
  const buffer = malloc(BUFFER_BYTES);
  const pieces = textObjectsOf(pdfium, page).flatMap(
    (object) => runOf(pdfium, page, object, turns, buffer) ?? [],
  );
  free(buffer);
  const runs: Run[] = [];
  for (const run of withAccentsFirst(pieces)) {
    const before = runs.at(-1);
    if (before && continues(before, run)) runs[runs.length - 1] = join(before, run);
    else runs.push(run);
  }
  return runs;
}

/** PDFium sorts a line's pieces from left to right, which can put an accent after its letter's piece. */
function withAccentsFirst(pieces: readonly Run[]): Run[] {
  const sorted: Run[] = [];
  for (const piece of pieces) {
    const before = sorted.at(-1);
    if (before && /^[¨´ˆ˜ˇ]$/.test(piece.text) && Math.abs(piece.x - before.x) < piece.size / 3) {
      sorted.splice(
        -1,
        1,
        { ...piece, afterSpace: before.afterSpace },
        { ...before, afterSpace: false },
      );
    } else sorted.push(piece);
  }
  return sorted;
}

function textObjectsOf(pdfium: Pdfium, page: number): TextObject[] {
  const objects: TextObject[] = [];
  const count = pdfium.FPDFText_CountChars(page);
  let afterSpace = false;
  for (let at = 0; at < count; at++) {
    const character = characterAt(pdfium, page, at);
    if (character === " ") afterSpace = true;
    // The line breaks that PDFium adds belong to no object.
    const handle = character === " " ? 0 : pdfium.FPDFText_GetTextObject(page, at);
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

/** For a glyph that its font does not explain, PDFium gives the glyph's code as if it were Unicode. */
function characterAt(pdfium: Pdfium, page: number, at: number): string {
  const code = pdfium.FPDFText_GetUnicode(page, at);
  const character = String.fromCodePoint(code);
  if (/[\w ]/.test(character)) return character;
  if (character === LINE_END_HYPHEN && pdfium.FPDFText_IsHyphen(page, at) === 1) return "-";
  if (pdfium.FPDFText_HasUnicodeMapError(page, at) !== 1) {
    return /[\t\u00a0]/.test(character) ? " " : character;
  }
  // TeX's bitmap fonts have no name and explain no glyph, but their codes are mostly ASCII.
  const font = pdfium.FPDFTextObj_GetFont(pdfium.FPDFText_GetTextObject(page, at));
  const isNamed = pdfium.FPDFFont_GetBaseFontName(font, 0, 0) > 1;
  return isNamed || !/[!-~]/.test(character)
    ? String.fromCharCode(PRIVATE_USE_AREA + (code % 0x1000))
    : character;
}

function runOf(
  pdfium: Pdfium,
  page: number,
  object: TextObject,
  turns: number,
  buffer: number,
): Run | undefined {
  const { handle, afterSpace, first, last, text } = object;
  const { getValue } = pdfium.pdfium;
  const float = (at: number): number => getValue(buffer + 4 * at, "float");
  const double = (at: number): number => getValue(buffer + 8 * at, "double");
  pdfium.FPDFText_GetMatrix(page, first, buffer);
  const [across, rise] = turned(float(0), float(1), turns);
  // Rotated text is a watermark, or a preprint server's stamp.
  if (Math.abs(rise) > Math.abs(across) / 10) return undefined;
  // The horizontal scale is not the size: TeX stretches fonts to justify lines.
  const [, scale] = turned(float(2), float(3), turns);
  const size = Math.abs(scale * pdfium.FPDFText_GetFontSize(page, first));
  pdfium.FPDFText_GetCharOrigin(page, first, buffer, buffer + 8);
  const [x, y] = turned(double(0), double(1), turns);
  pdfium.FPDFText_GetLooseCharBox(page, last, buffer);
  const width =
    Math.max(turned(float(0), float(1), turns)[0], turned(float(2), float(3), turns)[0]) - x;
  const font = nameOf(pdfium, pdfium.FPDFTextObj_GetFont(handle), buffer);
  return { text, afterSpace, font, size, x, y, width };
}

function nameOf(pdfium: Pdfium, font: number, buffer: number): string {
  // The length counts a final zero.
  const length = pdfium.FPDFFont_GetBaseFontName(font, buffer, BUFFER_BYTES);
  if (length <= 1 || length > BUFFER_BYTES) return String(font);
  return String.fromCharCode(...pdfium.pdfium.HEAPU8.subarray(buffer, buffer + length - 1));
}

/** A point as it is shown after some quarter turns clockwise. */
function turned(x: number, y: number, turns: number): [x: number, y: number] {
  return turns > 0 ? turned(y, -x, turns - 1) : [x, y];
}

/** Word draws a line in pieces of a few letters. */
function continues(before: Run, { font, size, x, y }: Run): boolean {
  const isAlike = font === before.font && Math.abs(size - before.size) < size / 50;
  const isNear = Math.abs(x - before.x - before.width) < size / 2;
  return isAlike && isNear && Math.abs(y - before.y) < size / 20;
}

function join(before: Run, run: Run): Run {
  const space = isSpaceBetween(before, run) ? " " : "";
  return { ...before, text: before.text + space + run.text, width: run.x + run.width - before.x };
}

/** A short step back places an accent or a letter of a logo, and is not a space. */
export function isSpaceBetween(before: Run, run: Run): boolean {
  const gap = run.x - before.x - before.width;
  const size = Math.max(before.size, run.size);
  return gap > size / 8 || gap <= -size || (run.afterSpace && gap > -size / 8);
}
