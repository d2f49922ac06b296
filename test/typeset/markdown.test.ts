import assert from "node:assert/strict";
import { readPdf } from "../support/pdf.ts";
import { declared } from "../../server/src/paper/declared.ts";
import { BLOCK, choice, edited, labelsOf, read, tex } from "../support/latex.ts";
import {
  ACMART,
  BLANK_PAPERS,
  BODY,
  DECLARING_PAPERS,
  indented,
  readFirst,
  withMetadata,
} from "../support/markdown.ts";
import { compile, pandoc } from "./compile.ts";

const CHOICES = [
  choice("Software and its engineering~Compilers", 500),
  choice("Mathematics of computing~Gröbner bases and other special bases", 300),
  choice("Hardware~Input / output circuits", 100),
];
const CATEGORIES = [
  choice("D.3.4", ["Parsing", "SQL"]),
  choice("H.2.3", ["Query languages"]),
  choice("Design"),
];
const PAPERS = { ...BLANK_PAPERS, ...DECLARING_PAPERS };

const summary = (choices) => choices.map(({ concept, weight }) => [concept.id, weight]).sort();

async function declaring(texts, choices) {
  const { writer, accepts } = (await readFirst(texts)).dialect;
  return edited(texts, writer.declare(accepts, choices));
}

/** What pandoc makes of a paper, with a template that prints the metadata as the named tool's does. */
function toLatex(texts, { template = "", name = "acmart", args = [] }) {
  const whole = tex`\documentclass{${name}}
\usepackage{lmodern}
$for(header-includes)$
$header-includes$
$endfor$
\begin{document}
\title{$title$}
${template}
\maketitle
$body$
\end{document}
`;
  return pandoc({ ...texts, "t.latex": whole }, [
    Object.keys(texts)[0],
    "-f",
    "markdown",
    "-t",
    "latex",
    "--template=t.latex",
    ...args,
  ]);
}

describe("Markdown through pandoc", () => {
  for (const [name, options] of Object.entries({
    pandoc: {},
    "pandoc, with a header": {},
    "pandoc, with a list of headers": {},
    "pandoc, with a Makefile": { args: ["--metadata-file=meta.yaml", "-H", "head.tex"] },
    "pandoc, with a template": { args: ["--template=acm.latex"] },
    "a fence in header-includes": {},
    "a quoted item of header-includes": {},
    "a side file": { args: ["-H", "ccs.tex"] },
    Quarto: { template: "$acm-metadata.ccs$" },
    "Quarto's key": { template: "$acm-metadata.ccs$" },
    "rticles LIPIcs": {
      template: tex`\ccsdesc[$ccdesc.concept_significance$]{$ccdesc.concept_desc$}`,
    },
  })) {
    it(`${name}: the PDF prints what was declared`, async () => {
      const latex = await toLatex(await declaring(PAPERS[name], CHOICES), options);
      const pdf = await readPdf("paper.pdf", await compile({ "main.tex": latex }));
      assert.deepEqual(summary(declared(pdf, "ccs2012")), summary(CHOICES));
    });
  }

  it("no comment that an edit saved is printed", async () => {
    const noted = BLOCK.replace("<concept>", "<!-- KEEP1 -->\n% KEEP2\n<concept>");
    const yaml = `${ACMART}\nheader-includes: | # KEEP3\n${indented(noted, 2)}`;
    const texts = await declaring(
      { "paper.md": withMetadata(yaml, `${noted}\n\n${BODY}`) },
      CHOICES,
    );
    assert.equal(texts["paper.md"].match(/KEEP/g).length, 5);
    const latex = await toLatex(texts, {});
    assert.doesNotMatch(latex, /KEEP/);
    assert.deepEqual(summary(declared(await read(latex), "ccs2012")), summary(CHOICES));
  });

  for (const name of ["plain, with front matter", "plain, with headings", "a list"]) {
    it(`${name}: the PDF prints the list`, async () => {
      const latex = await pandoc(await declaring(PAPERS[name], CHOICES), [
        "paper.md",
        "-s",
        "-t",
        "latex",
      ]);
      const pdf = await readPdf("paper.pdf", await compile({ "main.tex": latex }));
      assert.deepEqual(
        labelsOf(pdf),
        CHOICES.map(({ concept }) => concept.label),
      );
    });
  }

  for (const [name, body] of [
    ["new", BODY],
    [
      "in the place of bare ones",
      `\\category{H.4}{Information Systems Applications}{Miscellaneous}\n\\terms{Theory}\n\n${BODY}`,
    ],
  ]) {
    it(`rticles ACM: categories reach LaTeX whole, ${name}`, async () => {
      const texts = await declaring(
        { "paper.Rmd": withMetadata("output: rticles::acm_article", body) },
        CATEGORIES,
      );
      const paper = await read(await toLatex(texts, { name: "acm_proc_article-sp" }));
      assert.deepEqual([...declared(paper, "ccs1998"), ...declared(paper, "terms")], CATEGORIES);
    });
  }
});
