import assert from "node:assert/strict";
import { planDeclare } from "../../server/src/paper/plan.ts";
import { toRecord } from "../../server/src/paper/record.ts";
import { choice } from "../support/latex.ts";
import { readPdf } from "../support/pdf.ts";
import { docx, edited, read, TEMPLATES } from "../support/word.ts";
import { libreOffice } from "./compile.ts";

const IN_2012 = [
  choice("Compilers", 500),
  choice("Pair programming", 100),
  choice("Routers", 300),
  choice("Applied computing → Education → Digital libraries and archives", 500),
];
const IN_1998 = [choice("D.3.4", ["Compilers", "Parsing"]), choice("G.3", []), choice("Design")];

function labelsOf(paper) {
  const { title, ccs2012, ccs1998, generalTerms } = toRecord(paper, "");
  return { title, ccs2012, ccs1998, generalTerms };
}

describe("a Word file that CCS Lens wrote", () => {
  for (const [name, template] of Object.entries(TEMPLATES)) {
    it(`in the ${name} layout reads the same as the PDF and the copy that LibreOffice makes of it`, async () => {
      const choices = name === "1998" ? IN_1998 : IN_2012;
      const written = await edited(docx(template()), (paper) =>
        planDeclare(paper, paper.dialect.accepts, choices),
      );
      const expected = labelsOf(await read(written));
      const { ccs2012, ccs1998, generalTerms } = expected;
      assert.deepEqual(
        [...ccs2012, ...ccs1998, ...generalTerms.map((id) => ({ id }))],
        choices.map(({ concept, ...detail }) => ({ id: concept.id, ...detail })),
      );
      const pdf = await readPdf("memory:/paper.pdf", await libreOffice(written, "pdf"));
      assert.deepEqual(labelsOf(pdf), expected);
      assert.deepEqual(labelsOf(await read(await libreOffice(written, "docx"))), expected);
    });
  }
});
