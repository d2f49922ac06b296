import assert from "node:assert/strict";
import { declared } from "../../server/src/paper/declared.ts";
import { readPdf } from "../support/pdf.ts";
import { compile } from "./compile.ts";

const TITLE = "Sorting Lists That Arrive Late";
const SENTENCE = "We first find an efficient way to sort a list before all of it is there. ";
const CONCEPTS = [
  ["Software and its engineering", "Compilers", 500],
  ["Theory of computation", "Program analysis", 300],
  ["Networks", "Network reliability", 100],
  ["Security and privacy", "Software security engineering", 300],
  ["Computing methodologies", "Natural language processing", 500],
  ["Hardware", "Impact on the environment", 100],
];

const paper = (format, sentences) => String.raw`\documentclass[${format}]{acmart}
\acmJournal{JDS}
\begin{document}
\title{${TITLE}}
\author{A. Writer}\affiliation{\institution{Some University}\city{Oslo}\country{Norway}}
\begin{abstract}${SENTENCE.repeat(sentences)}\end{abstract}
${CONCEPTS.map(([area, leaf, weight]) => `\\ccsdesc[${weight}]{${area}~${leaf}}`).join("\n")}
\keywords{lists, sorting}
\maketitle
\section{Introduction}
Lists are often long.
\end{document}`;

describe("a PDF in one of acmart's unusual formats", () => {
  for (const [kind, format, sentences] of [
    ["acmcp, with keywords in the margin", "acmcp", 2],
    ["sigchi-a, in landscape", "sigchi-a", 2],
    ["sigchi-a, with concepts that run past a running head", "sigchi-a", 11],
  ]) {
    it(`is read back: ${kind}`, async () => {
      const pdf = await readPdf(
        "paper.pdf",
        await compile({ "main.tex": paper(format, sentences) }),
      );
      assert.deepEqual(
        [pdf.title, pdf.abstract, pdf.keywords],
        [TITLE, SENTENCE.repeat(sentences).trim(), ["lists", "sorting"]],
      );
      assert.deepEqual(
        declared(pdf, "ccs2012").map(({ concept, weight }) => [concept.label, weight]),
        CONCEPTS.map(([, leaf, weight]) => [leaf, weight]),
      );
    });
  }
});
