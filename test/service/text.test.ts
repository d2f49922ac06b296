import assert from "node:assert/strict";
import fc from "fast-check";
import { decodeText, encodeLike } from "../../server/src/service/files/text.ts";
import { InputError } from "../../server/src/input-error.ts";
import { ENCODINGS } from "../support/encodings.ts";

describe("text in files", () => {
  const english = "The quick brown fox jumps over the lazy dog.\r\n".repeat(5000);

  for (const [name, encode] of Object.entries(ENCODINGS)) {
    it(`is read from ${name}, however few its accents, and written back alike`, () => {
      for (const text of ["Café", "é", `${english}Gödel`, `Naïve ${english} façade`]) {
        assert.equal(decodeText(encode(text), "a"), text);
        const edited = encodeLike(encode(text), `${text} Señor`, "a");
        assert.ok(encode(`${text} Señor`).equals(edited));
      }
    });
  }

  it("has Windows' quotation marks and dashes", () => {
    assert.equal(decodeText(Uint8Array.of(0x93, 0x61, 0x94, 0x96), "a"), "“a”–");
  });

  it("keeps every byte of any file that it agrees to write", () => {
    const files = fc.uint8Array({ min: 1, maxLength: 12 });
    const unchanged = (bytes) =>
      Buffer.from(bytes).equals(encodeLike(bytes, decodeText(bytes, "a"), "a"));
    fc.assert(fc.property(files, unchanged), { seed: 1, numRuns: 2000 });
  });

  it("is not written where that would lose a byte or a letter", () => {
    const damaged = Uint8Array.of(0xef, 0xbb, 0xbf, 0x61, 0xe9);
    assert.throws(() => encodeLike(damaged, "a", "a.tex"), /a\.tex has bytes that are not utf-8/);
    assert.throws(() => encodeLike(Uint8Array.of(0xe9), "→", "a.tex"), /cannot hold the edit/);
  });

  it("is not found in a binary file", () => {
    assert.throws(() => decodeText(Uint8Array.of(0x89, 0x50, 0, 1), "a.tex"), InputError);
  });
});
