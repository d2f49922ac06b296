import assert from "node:assert/strict";
import { readPdf } from "../support/pdf.ts";
import { SCHEMES } from "../../server/src/taxonomy/taxonomy.ts";
import { BLANK_PAPERS, choice, edited, labelsOf, read } from "../support/latex.ts";
import { ACMART_DEFECTS, ACMART_SOUND } from "../support/latex-defects.ts";
import { compile } from "./compile.ts";

const typeset = async (text) => readPdf("memory:/paper.pdf", await compile({ "main.tex": text }));

describe("what is known of acmart, tried with TeX", () => {
  for (const [what, code, source] of ACMART_DEFECTS) {
    it(`${what}: ${code}, until it is repaired`, async () => {
      if (code === "breaks-build") await assert.rejects(compile({ "main.tex": source }));
      const paper = await read(source);
      const printed = await typeset(edited(source, paper.defects[0].repair.edits));
      assert.deepEqual(labelsOf(printed), labelsOf(paper));
    });
  }

  for (const [what, source] of ACMART_SOUND) {
    it(`${what} prints`, async () =>
      assert.deepEqual(labelsOf(await typeset(source)), ["Compilers"]));
  }
});

describe("plain text for a class with no CCS", () => {
  const choices = [
    choice("Compilers", 500),
    choice("Gröbner bases and other special bases", 300),
    choice("D.3.2", ["C# & 50%"]),
    choice("Theory"),
  ];
  for (const name of ["article", "llncs", "IEEEtran", "amsart"]) {
    it(`compiles under ${name}`, async () => {
      const source = BLANK_PAPERS.article["main.tex"].replace("{article}", `{${name}}`);
      const text = edited(source, (await read(source)).dialect.writer.declare(SCHEMES, choices));
      assert.ok((await compile({ "main.tex": text })).length > 0);
    });
  }
});
