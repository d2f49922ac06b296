import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { utf8fromString } from "@exodus/bytes/utf8.js";
import { isUtf8 } from "node:buffer";
import { InputError } from "../input-error.ts";

const ENCODERS = {
  "utf-8": utf8fromString,
  "utf-16le": (text: string) => utf16fromString(text, "uint8-le"),
  "utf-16be": (text: string) => utf16fromString(text, "uint8-be"),
  "windows-1252": windows1252fromString,
};

/** Validity is exact even for one accented letter, where statistical detectors guess. */
const unmarkedEncoding = (bytes: Uint8Array): "utf-8" | "windows-1252" =>
  isUtf8(bytes) ? "utf-8" : "windows-1252";

/** Decodes by the Encoding Standard, which drops a BOM. `name` is what a message calls the file. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes, unmarkedEncoding(bytes));
  if (text.includes("\0")) {
    throw new InputError(`${name} is binary, or UTF-16 with no byte order mark. Save it as UTF-8.`);
  }
  return text;
}

/** Encodes an edited text as `original` was, so that what the edit left alone keeps its bytes. */
export function encodeLike(original: Uint8Array, text: string, name: string): Uint8Array {
  const marked = getBOMEncoding(original);
  const encoding = marked ?? unmarkedEncoding(original);
  const encode = (text: string): Uint8Array => ENCODERS[encoding](marked ? `\uFEFF${text}` : text);
  if (Buffer.compare(encode(decodeText(original, name)), original) !== 0) {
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
