import assert from "node:assert/strict";
import { InputError } from "../../../server/src/input-error.ts";
import { docx, p, partsOf, read, TEMPLATES, zipped } from "../../support/word.ts";

const PARTS = partsOf(TEMPLATES.primary());
const withMain = (xml) => zipped({ ...PARTS, "word/document.xml": xml });
const compound = (stream) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);

/** A file whose main part claims this size, in both of its headers. */
function claiming(size) {
  const bytes = Buffer.from(zipped({ "word/document.xml": " ".repeat(1_000_000) }));
  bytes.writeUInt32LE(size, 22);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

function withWrongByte() {
  const bytes = Buffer.from(zipped(PARTS, 0));
  bytes.write("X", bytes.indexOf("Register"));
  return bytes;
}

const CASES = {
  "an empty file": [() => new Uint8Array(), /is empty/],
  "another format": [() => Buffer.from("{\\rtf1 text}"), /not a Word file/],
  "an old .doc": [() => compound("WordDocument"), /old \.doc format/],
  "an encrypted file": [() => compound("EncryptedPackage"), /is encrypted/],
  "a zip of something else": [() => zipped({ "a.txt": "a" }), /no Word document/],
  "a file that is cut short": [() => zipped(PARTS).slice(0, 900), /damaged/],
  "a part with a wrong checksum": [withWrongByte, /damaged/],
  "tags that do not match": [() => docx({ body: "<w:p><w:r></w:p></w:r>" }), /not valid XML/],
  "tags that are not closed": [
    () => withMain(PARTS["word/document.xml"].slice(0, -13)),
    /not valid XML/,
  ],
  entities: [() => withMain('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), /has a DTD/],
  "deep nesting": [() => docx({ body: "<w:sdt>".repeat(50_000) }), /200 levels/],
  "too many tags": [() => docx({ body: "<".repeat(1_000_001) }), /1,000,000 XML tags/],
  "a part that unpacks to too much": [() => claiming(4e9), /16,000,000 bytes/],
  "a part that unpacks to more than it says": [() => claiming(10), /damaged/],
  "a huge list": [() => docx({ body: p("", "CCS: ", "a; ".repeat(4000)) }), /10,000 characters/],
  "a huge Comments property": [
    () => docx({ body: p(""), comments: "a".repeat(100_001) }),
    /100,000 characters/,
  ],
};

describe("a Word file that cannot be read", () => {
  for (const [name, [bytes, message]] of Object.entries(CASES)) {
    it(`is refused with the cause: ${name}`, () =>
      assert.rejects(read(bytes()), (error) => {
        assert.match(error.message, message);
        return error instanceof InputError;
      }));
  }
});
