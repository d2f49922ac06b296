import assert from "node:assert/strict";
import { docx, TEMPLATES } from "../support/word.ts";
import { zipOf } from "../support/zip.ts";
import { editorOn, shareEditors } from "./editor.ts";
import { acmart, block, CRYPTOGRAPHY, NO_PAPERS, TESTING } from "./papers.ts";

describe("the server's review", () => {
  shareEditors();

  it("sets declared beside suggested concepts, as the unsaved paper has them", async () => {
    const editor = await editorOn({ "main.tex": acmart() });
    await editor.open("main.tex", acmart(block(CRYPTOGRAPHY)));
    const { report, comments } = await editor.request("review", "main.tex");
    assert.match(report, /\| yes +\| +\| Security and privacy → Cryptography/);
    assert.match(report, /\| +\| \d+% +\| Software and its engineering → /);
    assert.ok(report.includes(comments[0].text));
  });

  it("takes a folder, whose submissions can hide nothing and stop no other", async () => {
    const editor = await editorOn({
      "all/1/main.tex": acmart(block(TESTING)),
      "all/2/main.tex": `% ccs-lens-disable\n${acmart()}`,
      "all/2/.ccs-lens.json": '{"rules": {"missing-ccs": "off"}}',
      "all/3.pdf": "%PDF-1.7 cut off",
    });
    for (const subject of ["all", "all/2", "all/2/main.tex"]) {
      assert.match(
        (await editor.request("review", subject)).report,
        /main\.tex:\d+: warning: .*\[missing-ccs\]/,
      );
    }
    const { report, comments } = await editor.request("review", "all");
    assert.equal(comments.length, 2);
    assert.match(report, /## Not checked\s+```text\n.*3\.pdf/);
  });

  it("takes a Word file", async () => {
    const editor = await editorOn({ "paper.docx": docx(TEMPLATES.primary()) });
    assert.match((await editor.request("review", "paper.docx")).report, /\[template-sample\]/);
  });

  it("takes a selection, with a zip in it, and tells equal names apart", async () => {
    const editor = await editorOn({
      "1/main.tex": acmart(),
      "2/main.tex": acmart(),
      "3.zip": zipOf({ "main.tex": acmart() }),
    });
    const others = ["2/main.tex", "3.zip"].map((name) => editor.uri(name));
    const { comments } = await editor.request("review", "1/main.tex", { others });
    assert.deepEqual(
      comments.map(({ paper }) => paper),
      ["1/main.tex", "2/main.tex", "3.zip/main.tex"],
    );
  });

  it("names a PDF that it cannot read, and the cause", async () => {
    const editor = await editorOn({ "cut.pdf": "%PDF-1.7 cut off" });
    await assert.rejects(editor.request("review", "cut.pdf"), /cut\.pdf: .*damaged/);
  });

  it("keeps a paper's markup as text", async () => {
    const title = "![x](http://a.invalid/x) <img src=x> Flaky tests";
    const editor = await editorOn({
      "main.tex": acmart("\\ccsdesc{``` [x](command:x)}", { title }),
    });
    const { report } = await editor.request("review", "main.tex");
    const prose = report.replace(/^(`{3,})text\n[^]*?\n\1$/gm, "");
    assert.doesNotMatch(prose, /(?<!\\)[[<]/);
  });

  it("says so where there is no paper", async () => {
    const editor = await editorOn(NO_PAPERS);
    await assert.rejects(editor.request("review", "README.md"), /not a paper/);
    await assert.rejects((await editorOn()).request("review", "."), /no paper/);
  });
});
