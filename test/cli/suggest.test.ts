import assert from "node:assert/strict";
import { folderWith } from "../support/command.ts";
import { ccsLens } from "./in-process.ts";
import { jsonLines, labPapers } from "../support/corpus.ts";
import { acmart, COMPILERS, record } from "./papers.ts";

describe("suggest", () => {
  const cwd = folderWith({
    "new.tex": acmart(),
    "old.tex": acmart().replace("[sigconf]{acmart}", "{sig-alternate}"),
    "blank.tex": String.raw`\documentclass{acmart}\begin{document}\maketitle\end{document}`,
    "set/.ccs-lens.json": '{ "version": 1, "scheme": "terms" }',
    "set/paper.tex": acmart(),
  });
  const suggest = (...args) => ccsLens(["suggest", "--format", "json", ...args], { cwd });

  it("ranks concepts in the scheme of each paper's class", async () => {
    const { status, json } = await suggest("new.tex", "old.tex", "--top", "7");
    assert.equal(status, 0);
    assert.deepEqual(
      json.map(({ id, scheme, suggestions }) => [id, scheme, suggestions.length]),
      [
        ["new.tex", "ccs2012", 7],
        ["old.tex", "ccs1998", 7],
      ],
    );
    assert.match(json[0].suggestions[0].id, /^10011007\./);
    assert.match(json[1].suggestions[0].id, /^D\./);
  });

  it("gives no more than it is asked for, and calls a published method's score a score", async () => {
    // Every paper has all three concepts, so all three are recommended.
    const ccs2012 = labPapers(3).flatMap((paper) => paper.ccs2012);
    const input = jsonLines(labPapers(12).map((paper) => ({ ...paper, ccs2012 })));
    const model = folderWith();
    await ccsLens(["train", "-", "--method", "santos", "--no-check", "--out", model], { input });
    const [all] = (await suggest("new.tex", "--model", model)).json;
    assert.equal(all.suggestions.filter(({ recommended }) => recommended).length, 3);
    const [few] = (await suggest("new.tex", "--model", model, "--top", "2")).json;
    assert.deepEqual([few.calibrated, few.suggestions], [false, all.suggestions.slice(0, 2)]);
    const { stdout } = await ccsLens(["suggest", "new.tex", "--model", model], { cwd });
    assert.match(stdout, /this method's own score/);
    assert.equal((await suggest("new.tex")).json[0].calibrated, true);
  });

  it("goes by the class of a record too", async () => {
    const input = ["sig-alternate", "acmart", "pdf", "}{"]
      .map((name) => record({ class: name }))
      .join("");
    const { json } = await ccsLens(["suggest", "--format", "json", "-"], { input });
    assert.deepEqual(
      json.map(({ scheme }) => scheme),
      ["ccs1998", "ccs2012", "ccs2012", "ccs2012"],
    );
  });

  it("takes the scheme from the option, or else from the project's settings", async () => {
    assert.equal((await suggest("set/paper.tex")).json[0].scheme, "terms");
    assert.equal((await suggest("set/paper.tex", "--scheme", "ccs1998")).json[0].scheme, "ccs1998");
  });

  it("marks the recommended set in text, or says why there is none", async () => {
    const { stdout } = await ccsLens(["suggest", "new.tex", "blank.tex"], { cwd });
    assert.match(stdout, /^ {2}\* +\d+% Software and its engineering → .* \(500\)$/m);
    assert.match(stdout, /Nothing is recommended\. .*write a title or an abstract first/);
  });

  it("gives a corpus's records in order, whatever their labels", async () => {
    const labels = [
      {},
      { ccs2012: [{ id: COMPILERS, weight: 500 }] },
      { ccs1998: [{ id: "H.3.3" }] },
    ];
    const ids = Array.from({ length: 900 }, (_, at) => `r${at}`);
    const input = ids.map((id, at) => record({ id, ...labels[at % 3] })).join("");
    const { json } = await ccsLens(["suggest", "--format", "json", "-"], { input });
    assert.deepEqual(
      json,
      ids.map((id) => ({ ...json[0], id })),
    );
  });

  it("says once that a model folder is missing", async () => {
    const { status, stdout, stderr } = await suggest("new.tex", "old.tex", "--model", "absent");
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^ccs-lens: absent does not exist.*\n$/);
  });
});

describe("search", () => {
  it("finds a concept by its label", async () => {
    const [found] = (
      await ccsLens(["search", "just-in-time", "compilers", "--top", "1", "--format", "json"])
    ).json;
    assert.equal(found.id, "just-in-time compilers");
    assert.equal(found.suggestions.length, 1);
    assert.ok(found.suggestions.some(({ label }) => label.endsWith("Just-in-time compilers")));
  });

  it("says that nothing fits nonsense", async () => {
    const { status, json, stderr } = await ccsLens(["search", "zzzqqq", "--format", "json"]);
    assert.deepEqual([status, json[0].suggestions], [0, []]);
    assert.match(stderr, /No concept fits/);
  });

  it("shows whole paths, and says who wrote the notes", async () => {
    const { stdout, stderr } = await ccsLens(["search", "just-in-time compilers"]);
    assert.match(stdout, /Software notations and tools → Compilers → Just-in-time compilers/);
    assert.match(stderr, /A model wrote the notes/);
  });
});

describe("convert", () => {
  const convert = (to, ...names) => ccsLens(["convert", "--format", "json", "--to", to, ...names]);

  it("crosses both ways", async () => {
    assert.equal(
      (await convert("ccs2012", "d.3.4/compilers")).json[0].suggestions[0].id,
      COMPILERS,
    );
    const { json } = await convert("ccs1998", COMPILERS, "Software and its engineering~Compilers");
    const processors = { id: "D.3.4", label: "D.3.4 Processors", descriptors: ["Compilers"] };
    assert.deepEqual(
      json.map(({ suggestions }) => suggestions[0]),
      [processors, processors],
    );
  });

  it("names the nearest concept to an unknown one, and goes on", async () => {
    const { status, stderr, json } = await convert("ccs1998", "Compilerz", COMPILERS);
    assert.deepEqual([status, json.length], [2, 1]);
    assert.match(stderr, /Did you mean ".*Compilers"/);
  });
});
