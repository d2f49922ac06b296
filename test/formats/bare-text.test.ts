import assert from "node:assert/strict";
import { readBareText } from "../../server/src/formats/prose/bare-text.ts";

const LONG = "We present a compiler. ".repeat(10).trim();

describe("plain text as a paper", () => {
  const cases = {
    "an abstract alone": [LONG, "", LONG],
    "a title above an empty line": ["Fast Code\r\n\r\nWe compile.", "Fast Code", "We compile."],
    "a title right above a paragraph": [`Fast Code\n${LONG}`, "Fast Code", LONG],
    leads: [
      "Title: Fast Code\nAbstract: We compile.\nKeywords: C; SSA",
      "Fast Code",
      "We compile.",
      "C",
      "SSA",
    ],
    "an abstract in short lines": ["We present\na compiler.", "", "We present\na compiler."],
    "a short first paragraph": ["Code is slow.\n\nWe compile.", "", "Code is slow.\n\nWe compile."],
    "a heading that is no title": ["Abstract\n\nWe compile.", "", "We compile."],
    "a sentence that starts like a lead": [
      "Abstract types hide data.",
      "",
      "Abstract types hide data.",
    ],
  };
  for (const [name, [text, title, abstract, ...keywords]] of Object.entries(cases))
    it(`reads ${name}`, () => assert.deepEqual(readBareText(text), { title, abstract, keywords }));
});
