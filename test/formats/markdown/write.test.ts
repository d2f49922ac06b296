import assert from "node:assert/strict";
import { schemes } from "../../support/shipped.ts";
import { readPaper } from "../../../server/src/formats/read-paper.ts";
import { FileGraph } from "../../../server/src/paper/file-graph.ts";
import { overlay } from "../../../server/src/paper/guard.ts";
import { fixAll } from "../../../server/src/rules/fix-all.ts";
import { BLOCK, CCSDESC, choice, edited, filesOf, tex, uriOf, XML } from "../../support/latex.ts";
import {
  ACMART,
  BLANK_PAPERS,
  BODY,
  indented,
  readFirst,
  withList,
  withMetadata,
} from "../../support/markdown.ts";

const ROUTERS = choice("Networks~Routers", 300);
const COMPILERS = choice("Software and its engineering~Compilers", 500);

/** The text after `write`, which gets the paper's writer and its printed entries. */
async function written(text, write, name = "paper.md") {
  const paper = await readFirst({ [name]: text });
  const entries = paper.declarations.flatMap((it) => (it.form === "printed" ? it.entries : []));
  return edited({ [name]: text }, write(paper.dialect.writer, entries))[name];
}

async function assertFixed(before, after, codes, name = "paper.md") {
  const files = filesOf({ [name]: before });
  const read = (texts) => readPaper(uriOf(name), new FileGraph(overlay(files, texts)), schemes);
  const { paper, applied } = await fixAll(await read(new Map()), read, {
    schemes,
  });
  assert.equal(paper.sources.get(uriOf(name)), after);
  assert.deepEqual(
    applied.map(({ code }) => code),
    codes,
  );
}

describe("writing Markdown", () => {
  const declare = (writer) => writer.declare(["ccs2012"], [COMPILERS, ROUTERS]);
  const LIST = "• Software and its engineering → **Compilers**; • Networks → *Routers*.";

  it("puts a list after the abstract, headed as the abstract is", async () => {
    assert.equal(await written(withList(""), declare), withList(`## CCS Concepts\n\n${LIST}`));
    assert.equal(
      await written(withMetadata(), declare),
      withMetadata("", `**CCS Concepts:** ${LIST}\n\n${BODY}`),
    );
  });

  it("writes below front matter that is not yet closed", async () => {
    const text = `---\ntitle: T\nccs: Networks → Routers\n\n${BODY}`;
    assert.match(
      await written(text, (writer) => writer.declare(["ccs2012", "terms"], [choice("Design")])),
      /^---\ntitle: T\n\s+\*\*General Terms:\*\* Design\n\n# Introduction/,
    );
  });

  it("writes into the last of two ccdesc keys, and removes the first", async () => {
    const key = (label) =>
      `ccdesc:\n  concept_significance: 300\n  concept_desc: Networks\\ ${label}`;
    const paper = (...keys) =>
      withMetadata(["output: rticles::lipics_article", ...keys].join("\n"));
    assert.equal(
      await written(paper(key("Bridges and switches"), key("Cloud computing")), (writer) =>
        writer.declare(["ccs2012"], [ROUTERS]),
      ),
      paper(key("Routers")),
    );
  });

  it("keeps a list out of MyST's abstract", async () => {
    assert.ok(
      (await written(BLANK_PAPERS.MyST["paper.md"], declare)).includes(
        `\n+++\n\n**CCS Concepts:** ${LIST}\n\n# `,
      ),
    );
  });

  it("gives a leaf its area when the leaf before it goes", async () => {
    const before = withList("**CCS Concepts:** **Networks** -> Routers; *Cloud computing*");
    assert.equal(
      await written(before, (writer, [remove]) => writer.revise([{ remove }])),
      withList("**CCS Concepts:** **Networks** -> *Cloud computing*"),
    );
  });

  it("touches only the changed item of a list", async () => {
    const list = (...items) => withList(`## CCS Concepts\n\n${items.join("\n")}`);
    assert.equal(
      await written(
        list("- Hardware  >  Oddities", "- Networks → Cloud computing"),
        (writer, [, remove]) => writer.revise([{ remove, add: ROUTERS }, { add: COMPILERS }]),
      ),
      list(
        "- Hardware  >  Oddities",
        "- Networks → *Routers*",
        "- Software and its engineering → **Compilers**",
      ),
    );
  });

  it("writes a private key's item like its neighbours", async () => {
    const item = (weight, label, id) =>
      `- relevance: ${weight}\n  class: ${label}\n  url: https://example.org/${id}`;
    const yaml = `ccsdesc:\n# Most relevant first.\n${item(500, tex`Software and its engineering\ Compilers`, COMPILERS.concept.id)}`;
    assert.equal(
      await written(withMetadata(yaml), (writer) => writer.revise([{ add: ROUTERS }])),
      withMetadata(`${yaml}\n${item(300, tex`Networks\ Routers`, ROUTERS.concept.id)}`),
    );
  });

  it("puts Quarto's block under its key, with the end of CCSXML on the margin", async () => {
    assert.equal(
      await written(
        withMetadata("acm-metadata:\n  final: true"),
        (writer) => writer.declare(["ccs2012"], [COMPILERS]),
        "paper.qmd",
      ),
      withMetadata(`acm-metadata:\n  final: true\n  ccs: |\n${indented(BLOCK, 4)}`),
    );
  });

  describe("repairs", () => {
    const header = (latex, style = "|") =>
      withMetadata(`${ACMART}\nheader-includes: ${style}\n${indented(latex, 2)}`);
    const lipics = (yaml) => withMetadata(`output: rticles::lipics_article\nccdesc:\n${yaml}`);

    it("an end of CCSXML off the block's margin", () =>
      assertFixed(header(BLOCK.replace("\\end", "  \\end")), header(BLOCK), ["breaks-build"]));
    it("an end of CCSXML left of the margin", () =>
      assertFixed(header(BLOCK).replace("  \\end", "\\end"), header(BLOCK), ["breaks-build"]));
    it("a folded block", () => assertFixed(header(BLOCK, ">"), header(BLOCK), ["breaks-build"]));
    it("XML that is missing", () => assertFixed(header(CCSDESC), header(BLOCK), ["xml-mismatch"]));
    it("XML that is damaged", () =>
      assertFixed(
        header(`${XML.replace("<concept>", "<con <concept>")}\n\n${CCSDESC}`),
        header(BLOCK),
        ["malformed-xml"],
      ));
    it("a block in the text", () =>
      assertFixed(withMetadata(ACMART, `${BLOCK}\n\n${BODY}`), header(BLOCK), ["not-printed"]));
    it("printccs=false", () => {
      const paper = (setting) =>
        header(BLOCK).replace("classoption", `topmatter: [printccs=${setting}]\nclassoption`);
      return assertFixed(paper(false), paper(true), ["not-printed"]);
    });
    it("a label's case, keeping the whole path", () => {
      const paper = (leaf) =>
        withList(`**CCS CONCEPTS**\n\nApplied computing → Arts and humanities → ${leaf}`);
      return assertFixed(paper("Fine Arts"), paper("Fine arts"), ["wrong-label"]);
    });
    it("a tilde that pandoc would escape", () => {
      const paper = (label) => lipics(`  concept_significance: 300\n  concept_desc: ${label}`);
      return assertFixed(
        paper('"Networks~Routers"'),
        paper(tex`Networks\ Routers`),
        ["not-printed"],
        "paper.Rmd",
      );
    });
    it("a list that LIPIcs's template cannot read", () =>
      assertFixed(
        lipics(
          "  - {concept_significance: 300, concept_desc: Networks~Routers}\n  - {concept_significance: 500, concept_desc: Software and its engineering~Compilers}",
        ),
        lipics(
          `  concept_significance: 300\n  concept_desc: Networks\\ Routers\nheader-includes: |\n  ${CCSDESC}`,
        ),
        ["not-printed"],
        "paper.Rmd",
      ));
  });
});
