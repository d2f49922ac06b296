import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { Duplicates, fingerprint } from "../../server/src/corpus/duplicates.ts";

const TITLE = "Naïve Bayes for the classification of papers";
const ABSTRACT =
  "We count the words of each paper, and find that the counts tell its area. ".repeat(2);

function originals(...papers) {
  const duplicates = new Duplicates();
  return papers.map(([title, abstract], at) =>
    duplicates.originalOf({ title, abstract }, `#${at}`),
  );
}

describe("duplicates", () => {
  it("share a title or an abstract, whatever the case, accents and punctuation", () => {
    assert.deepEqual(
      originals(
        [TITLE, ABSTRACT],
        ["NAIVE BAYES, for the Classification of Papers.", "Revised."],
        ["Renamed", ABSTRACT.toUpperCase()],
      ),
      [undefined, "#0", "#0"],
    );
  });

  it("need more in common than a stock title or abstract", () => {
    assert.deepEqual(
      originals(
        ["Editorial", "One."],
        ["Editorial", "Two."],
        ["Preface", "Two."],
        ["editorial", "two"],
      ),
      [undefined, undefined, undefined, "#1"],
    );
  });
});

describe("a paper's fingerprint", () => {
  it("is the number that released models store", () => {
    const paper = { title: "Ranking Concepts for Scientific Papers", abstract: "" };
    const digest = createHash("sha256").update("rankingconceptsforscientificpapers").digest();
    assert.equal(fingerprint(paper), digest.readUInt32LE());
  });
});
