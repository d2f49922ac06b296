import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { utf8fromString } from "@exodus/bytes/utf8.js";
import isUtf8 from "isutf8";
import { InputError } from "../../input-error.ts";

const ENCODERS = {
  "utf-8": utf8fromString,
  "utf-16le": (text: string) => utf16fromString(text, "uint8-le"),
  "utf-16be": (text: string) => utf16fromString(text, "uint8-be"),
  "windows-1252": windows1252fromString,
};

/**
 * Validity is exact even for one accented letter. Of the detectors, chardet takes one UTF-8 abstract
 * in 170 for something else, and jschardet would add half to the time and memory of a run.
 */
export const unmarkedEncoding = (bytes: Uint8Array): "utf-8" | "windows-1252" =>
  isUtf8(bytes) ? "utf-8" : "windows-1252";

export const BYTE_ORDER_MARK = "\uFEFF";

export const hasUtf8Mark = (bytes: Uint8Array): boolean => getBOMEncoding(bytes) === "utf-8";

const BYTES_A_PIECE = 2 ** 16;

/**
 * Decodes by the Encoding Standard, which drops a BOM, a piece at a time: whole, a corpus's text
 * takes twice the room of its file. `name` is what a message calls the file.
 */
export function* decodePieces(bytes: Uint8Array, name: string): Generator<string> {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? unmarkedEncoding(bytes));
  for (let end = BYTES_A_PIECE; end - BYTES_A_PIECE < bytes.length; end += BYTES_A_PIECE) {
    const piece = decoder.decode(bytes.subarray(end - BYTES_A_PIECE, end), {
      stream: end < bytes.length,
    });
    if (piece.includes("\0")) {
      throw new InputError(
        `${name} is binary, or UTF-16 with no byte order mark. Save it as UTF-8.`,
      );
    }
    yield piece;
  }
}

export const decodeText = (bytes: Uint8Array, name: string): string =>
  [...decodePieces(bytes, name)].join("");

/** Encodes an edited text as `original` was, so that what the edit left alone keeps its bytes. */
export function encodeLike(original: Uint8Array, text: string, name: string): Uint8Array {
  const marked = getBOMEncoding(original);
  const encoding = marked ?? unmarkedEncoding(original);
  const encode = (text: string): Uint8Array =>
    ENCODERS[encoding](marked ? BYTE_ORDER_MARK + text : text);
  const again = encode(decodeText(original, name));
  if (again.length !== original.length || again.some((byte, at) => byte !== original[at])) {
    throw new InputError(`${name} has bytes that are not ${encoding}, which an edit would lose.`);
  }
  try {
    return encode(text);
  } catch (cause) {
    throw new InputError(
      `${name} is in ${encoding}, which cannot hold the edit. Save it as UTF-8.`,
      {
        cause,
      },
    );
  }
}
