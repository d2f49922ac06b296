import assert from "node:assert/strict";
import { plainText } from "../../../server/src/formats/latex/syntax/plain-text.ts";
import { paperWith, read, tex } from "../../support/latex.ts";

describe("plain text", () => {
  for (const [what, latex, text] of [
    [
      "accents",
      tex`G\"{o}del, Erd\H os, {\c c}a, na\"\i ve, \v{S}ediv\'y`,
      "Gödel, Erdős, ça, naïve, Šedivý",
    ],
    ["letters", tex`Stra\ss e, {\O}re, \L{}ukasiewicz`, "Straße, Øre, Łukasiewicz"],
    ["dashes and quotes", "``a--b---c'' isn't", "“a–b—c” isn't"],
    ["escapes", tex`5\% of R\&D in C\# costs \$2`, "5% of R&D in C# costs $2"],
    [
      "math",
      tex`$\mathbb{N}$-rational, $O(n \log n)$, $\lambda$-terms, $\frac{1}{2}$`,
      "ℕ-rational, O(n log n), λ-terms, 1/2",
    ],
    ["styles", tex`({\em a}) \textbf {b} \textcolor{red}{c} \Large\bf d`, "(a) b c d"],
    ["breaks", tex`a\\[2mm]b\newline c~d\vspace*{-1em}\vskip 2pt e`, "a b c de"],
    ["notes and references", tex`a\thanks{x {y}}\footnote[2]{z} b~\cite[p.~3]{k}.`, "a b."],
    ["notes to self", tex`\TODO{Write this}\fixme[inline]{and this}`, ""],
    ["comments", "a% b\n  c % d\ne", "ac e"],
    [
      "verbatim",
      tex`\verb|50%{| \url{a.org/~b%20} \href{x%y}{z} \lstinline{a_b}`,
      "50%{ a.org/~b%20 z a_b",
    ],
    ["conditionals", tex`a \iffalse b \ifx\x\y c\else d\fi \else e\fi`, "a e"],
    [
      "the usual side of what only TeX could decide",
      tex`\ifdefined\blind a\else b\fi\iftoggle{x}{c}{d}`,
      "bd",
    ],
    ["a bookmark's stand-in", tex`\texorpdfstring{$\pi$}{pi}`, "π"],
    [
      "an unknown name and style",
      tex`\OCaml{} and \Rocq are \fancy[1]{fast}`,
      "OCaml and Rocq are fast",
    ],
    [
      "CCS markup",
      tex`a \begin{CCSXML}<x>\end{CCSXML}\ccsdesc[5]{b~c}\printccsdesc \category{H}{i}{j}[k]`,
      "a",
    ],
    ["what is half typed", tex`a \textbf{b \footnote{c`, "a b"],
  ]) {
    it(`shows ${what}`, () => assert.equal(plainText(latex), text));
  }
});

describe("a paper's own macros", () => {
  const titleOf = async (preamble, title) =>
    (await read(paperWith(`\\title{${title}}`, { preamble }))).title;

  for (const [what, preamble, title, text] of [
    [
      "names",
      tex`\newcommand{\tool}{\textsc{Zed}\xspace}\def\v/{2}`,
      tex`\tool, \tool is`,
      "Zed, Zed is",
    ],
    [
      "arguments",
      tex`\newcommand*\pair[2][x]{(#1, #2)}\def\id#1{#1}`,
      tex`\pair{\id{\id a}} \pair[b]c`,
      "(x, a) (b, c)",
    ],
    [
      "aliases",
      tex`\def\a{A}\let\b=\a \renewcommand{\a}{\b!}\providecommand{\a}{no}`,
      tex`\a`,
      "A!",
    ],
    ["xparse", tex`\NewDocumentCommand{\twice}{m}{#1#1}`, tex`\twice{ab}`, "abab"],
    [
      "flags",
      tex`\newif\ifblind\blindtrue\def\tool{\ifblind Anon\else Zed\fi}`,
      tex`\tool`,
      "Anon",
    ],
    ["loops", tex`\def\a{x\b}\def\b{y\a}\def\c#1{\c{#1#1}z}`, tex`\a\c{q}`, "xyz"],
    [
      "acronyms",
      tex`\newacronym{gc}{GC}{garbage collector}\acrodef{VM}{virtual machine}`,
      tex`\Glspl{gc}, \gls{gc}, \acl{VM}`,
      "Garbage collectors (GCs), GC, virtual machine",
    ],
  ]) {
    it(`expand: ${what}`, async () => assert.equal(await titleOf(preamble, title), text));
  }
});
