import assert from "node:assert/strict";
import { acmart, concepts, faultsOf } from "../cli/papers.ts";
import { pdf } from "../collect/pages.ts";
import { run } from "../support/service.ts";

const SOURCE = acmart({ ccs: concepts() });
const TITLE = "An Optimizing Compiler";
const SAME = "Software and its engineering -> Compilers";
const OTHER = "Networks -> Routers";

describe("a submission that holds its source and its PDF", () => {
  for (const [what, source, printed, title = TITLE] of [
    ["as TAPS asks", "7/Source/main.tex", "7/pdf/final.pdf", "A Title That Was Changed"],
    ["under one name", "7/main.tex", "7/main.pdf", "A Title That Was Changed"],
    ["in a build folder", "7/main.tex", "7/build/main.pdf"],
    ["under one title", "7/main.tex", "7/camera-ready.pdf"],
    ["with the source below", "7/a-paper/main.tex", "7/paper.pdf"],
    ["beside the other submissions", "7.tex", "7.pdf"],
  ]) {
    it(`is one row ${what}, with a finding if the two differ`, async () => {
      for (const [list, expected] of [
        [SAME, []],
        [OTHER, ["pdf-mismatch"]],
      ]) {
        const files = {
          "1.pdf": pdf("Ranking Documents"),
          [source]: SOURCE,
          [printed]: pdf(title, list),
        };
        const { results, ids, failures } = await run("check", files);
        assert.deepEqual([ids, failures], [["1.pdf", source], []]);
        assert.deepEqual([results[1].pdf, faultsOf(results[1])], [printed, expected]);
      }
    });
  }

  it("says what differs, also when it is named alone", async () => {
    const files = { "Source/a.tex": SOURCE, "pdf/b.pdf": pdf(TITLE, OTHER) };
    const [{ message, severity }] = (await run("check", files)).results[0].findings;
    assert.match(message, /b\.pdf .* source has ".*Compilers", and only the PDF has ".*Routers"/);
    assert.equal(severity, "warning");
  });

  it("does not fail its author's own run", async () => {
    const { results } = await run("check", { "a.tex": SOURCE, "a.pdf": pdf(TITLE, OTHER) });
    assert.deepEqual(
      results[0].findings.map(({ severity }) => severity),
      ["information"],
    );
  });

  it("is not joined with another submission's PDF, or with a paper that it cites", async () => {
    const files = {
      "1/main.tex": SOURCE,
      "1/cited.pdf": pdf("Ranking Documents"),
      "2/paper.pdf": pdf(TITLE),
      "3.pdf": pdf(TITLE),
    };
    assert.equal((await run("check", files)).ids.length, 4);
  });
});
