import assert from "node:assert/strict";
import { wordsOf } from "../../server/src/model/text/words.ts";

const stems = (text, language = "en") => wordsOf(text, language).map(({ stem }) => stem);

describe("words", () => {
  it("are stemmed, without stop words and numbers, and keep the names of languages", () => {
    assert.deepEqual(stems("The 3 compilers of C, C++, C# and R in 3D"), [
      "compil",
      "c",
      "c++",
      "c#",
      "r",
      "3d",
    ]);
  });

  it("read alike with ligatures, capitals and accents in either Unicode form", () => {
    assert.deepEqual(stems("E\uFB03cient GRÖBNER"), stems("efficient gro\u0308bner"));
    assert.deepEqual(
      stems("as classificações", "pt"),
      stems("classificação".normalize("NFD"), "pt"),
    );
  });
});
