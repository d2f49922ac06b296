import assert from "node:assert/strict";
import { BLOCK, labelsOf, read, uriOf } from "../../support/latex.ts";
import { ACMART, BODY, FRONT, indented, withMetadata } from "../../support/markdown.ts";

/** Each of the paper's files leads to its root, the first, and no other file does. */
async function assertProject(paper, others = {}) {
  const texts = { ...paper, ...others };
  const [root] = Object.keys(paper);
  for (const name of Object.keys(paper)) {
    const found = await read(texts, name);
    assert.deepEqual(
      [found.uri, found.title, labelsOf(found)],
      [uriOf(root), "Lazy Parsing", ["Compilers"]],
      name,
    );
  }
  for (const name of Object.keys(others).filter((it) => /\.q?md$/.test(it))) {
    const found = await read(texts, name);
    assert.deepEqual([found.uri, labelsOf(found)], [uriOf(name), []], name);
  }
}

const README = "# About\n\n## Introduction\n\nRun make.\n";
const SECOND = withMetadata().replace("Lazy Parsing", "Eager Parsing");

describe("a Markdown paper's files", () => {
  it("are those of the Makefile's pandoc command", () =>
    assertProject(
      {
        "text/b.md": BODY,
        "text/a.md": "More.\n",
        "meta.yml": `${FRONT}\n${ACMART}`,
        "tex/ccs.tex": BLOCK,
      },
      {
        Makefile:
          "PARTS := text/b.md\nPARTS += text/a.md\nout.tex: $(PARTS)\n\t$(PANDOC) --metadata-file meta.yml -H tex/ccs.tex $^ -o out.tex\nPANDOC = pandoc\n",
        "README.md": README,
        "second.md": SECOND,
      },
    ));

  it("are those of a pattern rule, which each paper beside it shares", async () => {
    const Makefile = "%.pdf: %.md\n\tpandoc -H ccs.tex $< -o $@\n";
    await assertProject(
      { "paper.md": withMetadata(), "ccs.tex": BLOCK },
      { Makefile, "README.md": README },
    );
    const shared = { Makefile, "ccs.tex": BLOCK, "paper.md": withMetadata(), "second.md": SECOND };
    for (const name of ["paper.md", "second.md"])
      assert.deepEqual(labelsOf(await read(shared, name)), ["Compilers"]);
  });

  it("are those of a defaults file and of its command", () =>
    assertProject(
      {
        "a.md": withMetadata(),
        "b.md": "More.\n",
        "ccs.tex": BLOCK,
        "pdf.yaml": "input-files: [a.md]\n",
      },
      { "build.sh": "pandoc -H ccs.tex -d pdf.yaml b.md\n", "second.md": SECOND },
    ));

  it("are those of a template that it names, however that is written", () =>
    assertProject({
      "a.md": withMetadata("template: t.tex"),
      "t.tex": `\\documentclass{acmart}\\title{Fixed}\\begin{document}\n${BLOCK}\n\\maketitle $body$`,
    }));

  it("are those of a defaults file", () =>
    assertProject(
      {
        "a.md": withMetadata(),
        "b.md": "More.\n",
        "ccs.tex": BLOCK,
        "pdf.yaml": "input-files: [a.md, b.md]\ninclude-in-header: ccs.tex\n",
      },
      { "build.sh": "pandoc -d pdf.yaml\n", "second.md": SECOND },
    ));

  it("are those that Quarto includes", () =>
    assertProject(
      {
        "index.qmd": withMetadata("", "{{< include parts/_intro.qmd >}}\n"),
        "parts/_intro.qmd": BODY,
        "_quarto.yml": `format: acm-pdf\nacm-metadata:\n  ccs: |\n${indented(BLOCK, 4)}\n`,
      },
      { "analysis.qmd": SECOND },
    ));

  it("are those that the metadata and raw LaTeX name", () =>
    assertProject(
      {
        "paper.Rmd": withMetadata(
          "output:\n  pdf_document:\n    includes:\n      in_header: head.tex",
          "```{r child = 'intro.Rmd'}\n```\n",
        ),
        "intro.Rmd": BODY,
        "head.tex": "% \\input{old}\n\\input{ccs}\n",
        "ccs.tex": BLOCK,
      },
      { "old.tex": BLOCK.replaceAll("Compilers", "Interpreters") },
    ));

  it("are guessed where the folder holds one paper and no build file", () =>
    assertProject(
      {
        "intro.md": "As is known [@a].\n",
        "eval.md": "# Results\n",
        "meta.yaml": FRONT,
        "latex.yaml": ACMART,
        "ccs.tex": BLOCK,
      },
      {
        "README.md": README,
        "shopping.md": "- milk\n",
        "_config.yml": "title: Site\nabstract: No.\n",
      },
    ));

  it("are told from a second paper's by their names", () =>
    assertProject(
      {
        "lazy.md": BODY,
        "lazy-meta.yaml": `${FRONT}\nccs: Software and its engineering → Compilers`,
      },
      { "eager.md": BODY, "eager.yaml": "title: Eager\nabstract: Soon.\n", "third.md": SECOND },
    ));

  it("do not include a fragment that may be another paper's", async () => {
    const paper = { "paper.md": withMetadata(ACMART), "ccs.tex": BLOCK };
    for (const other of [
      { "second.md": withMetadata(ACMART) },
      { "main.tex": "\\documentclass{acmart}\\input{ccs}" },
    ]) {
      assert.deepEqual(labelsOf(await read({ ...paper, ...other }, "paper.md")), []);
    }
  });

  it("include a template's own concepts, and not its variables", async () => {
    const template = (ccs) =>
      `\\documentclass[review]{acmart}\n\\begin{document}\n${ccs}\n\\maketitle\n$body$\n\\end{document}\n`;
    await assertProject({ "paper.md": withMetadata(), "acm.tex": template(BLOCK) });
    await assertProject({
      "paper.md": withMetadata("ccsdesc: Software and its engineering\\ Compilers"),
      "acm.tex": template("$for(ccsdesc)$\n\\ccsdesc{$it$}\n$endfor$"),
    });
  });

  it("may name each other, and files that are missing", async () => {
    const texts = {
      "a.qmd": withMetadata("", "{{< include b.qmd >}}\n{{< include c.qmd >}}\n"),
      "b.qmd": "{{< include a.qmd >}}\n",
    };
    assert.deepEqual(
      [...(await read(texts, "b.qmd")).sources.keys()],
      [uriOf("a.qmd"), uriOf("b.qmd")],
    );
  });

  it("may hold MyST's abstract", async () => {
    const texts = {
      "paper.md": "---\ntitle: T\nparts:\n  abstract: summary.md\n---\n",
      "summary.md": "We *parse*.\n",
    };
    assert.equal((await read(texts, "summary.md")).abstract, "We parse.");
  });
});
