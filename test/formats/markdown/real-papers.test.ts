// What real papers and templates do.
import assert from "node:assert/strict";
import { findingsIn } from "../../rules/fixture.ts";
import { BLOCK, choice, edited, labelsOf } from "../../support/latex.ts";
import { indented, readFirst, withMetadata } from "../../support/markdown.ts";

async function withCompilers(files) {
  const { writer } = (await readFirst(files)).dialect;
  return Object.values(edited(files, writer.declare(["ccs2012"], [choice("Compilers", 500)])))[0];
}

describe("a real Markdown paper", () => {
  it("goes by R Markdown's output, though its template has a format key", async () => {
    const text = withMetadata("format: a4paper\noutput: rticles::lipics_article");
    assert.match(await withCompilers({ "paper.Rmd": text }), /^ccdesc:\n/m);
  });

  it("may double an arrow's backslash in quotes, as rticles' template does", async () => {
    const ccdesc = String.raw`ccdesc:
  concept_significance: "100"
  concept_desc: "Networks $\\rightarrow$ Routers"`;
    const files = { "paper.Rmd": withMetadata(`output: rticles::lipics_article\n${ccdesc}`) };
    assert.deepEqual(
      [labelsOf(await readFirst(files)), await findingsIn(files)],
      [["Routers"], []],
    );
  });

  it("may write Abstract with a capital", async () => {
    for (const fence of ["::: Abstract", "::: {.Abstract}"]) {
      const text = `---\ntitle: Lazy Parsing\n---\n\n${fence}\nWe parse lazily.\n:::\n`;
      assert.equal((await readFirst({ "paper.md": text })).abstract, "We parse lazily.");
    }
  });

  it("gets its concepts as text if Quarto makes only HTML of it", async () => {
    const paper = (format) => ({ "paper.qmd": withMetadata(`format: ${format}`) });
    for (const format of ["acm-html", "html\ndocumentclass: acmart"])
      assert.match(await withCompilers(paper(format)), /\n\*\*CCS Concepts:\*\* .*Compilers/);
    assert.match(await withCompilers(paper("[acm-html, acm-pdf]")), /^acm-metadata:/m);
  });

  it("is told that HTML does not show the concepts in its metadata", async () => {
    const yaml = `format: acm-html\nacm-metadata:\n  ccs: |\n${indented(BLOCK, 4)}`;
    const files = { "paper.qmd": withMetadata(yaml) };
    const [{ code, fixes }] = await findingsIn(files);
    const after = edited(files, fixes[0].edits);
    assert.deepEqual([code, await findingsIn(after)], ["not-printed", []]);
    assert.deepEqual(labelsOf(await readFirst(after)), ["Compilers"]);
  });
});
