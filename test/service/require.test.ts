import assert from "node:assert/strict";
import { acmart, concepts, faultsOf, markdown } from "../cli/papers.ts";
import { pdf } from "../collect/pages.ts";
import { run } from "../support/service.ts";

const problems = async (...args) => (await run("check", ...args)).results.map(faultsOf);
const withClass = (line) => acmart().replace(/\\documentclass.*/, line);

describe("a required number of concepts", () => {
  it("holds whatever the paper's class or layout", async () => {
    const files = {
      "1.tex": withClass("\\documentclass{article}"),
      "2.tex": withClass("\\documentclass[review,nonacm]{acmart}"),
      "3.md": markdown(),
      "4.pdf": pdf("Ranking Documents", ""),
    };
    assert.deepEqual(await problems(files), [[], [], [], []]);
    const all = Array(4).fill(["missing-ccs"]);
    assert.deepEqual(await problems(files, ["."], { require: 1 }), all);
    assert.deepEqual(await problems({ ...files, ".ccs-lens.json": '{"require": 1}' }), all);
  });

  it("is met by the fix that is offered", async () => {
    const { results } = await run("check", { "a.tex": acmart() }, ["."], { require: 3 });
    assert.equal(results[0].findings[0].fixes[0].title.match(/"[^"]+"/g).length, 3);
  });

  it("counts each concept once", async () => {
    const files = { "a.tex": acmart({ ccs: concepts() }) };
    assert.deepEqual(await problems(files, ["."], { require: 1 }), [[]]);
    const { results } = await run("check", files, ["."], { require: 3 });
    assert.match(
      results[0].findings[0].message,
      /declares 1 concept, and at least 3 .* Add 2 more/,
    );
  });

  it("cannot be lowered or silenced by a submission", async () => {
    const files = {
      ".ccs-lens.json": '{"require": 2}',
      "1/a.tex": acmart({ ccs: `% ccs-lens-disable\n${concepts()}` }),
      "1/.ccs-lens.json": '{"require": 0, "rules": {"missing-ccs": "off"}}',
    };
    assert.deepEqual(await problems(files, ["1"]), [["missing-ccs"]]);
  });
});
