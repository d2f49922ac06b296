import assert from "node:assert/strict";
import { schemes } from "../../support/shipped.ts";
import { fromRecord, toRecord } from "../../../server/src/paper/record.ts";
import {
  BLOCK,
  CCSDESC,
  labelsOf,
  paperWith,
  read,
  tex,
  textAt,
  XML,
} from "../../support/latex.ts";

describe("what is live in a LaTeX file", () => {
  const preamble = tex`\newif\iflong \newcommand{\ignore}[1]{} \excludecomment{old} \def\draft{0}`;
  for (const [where, front] of [
    ["a comment", `% ${CCSDESC}`],
    ["a comment after a line break", `a\\\\% ${CCSDESC}`],
    ["verbatim", tex`\begin{verbatim}${CCSDESC}\end{verbatim}`],
    ["a listing", tex`\begin{lstlisting}[a]${CCSDESC}\end{lstlisting}`],
    ["\\verb", tex`\verb|${CCSDESC}|`],
    ["a comment environment", tex`\begin{comment}${BLOCK}\end{comment}`],
    ["an excluded environment", tex`\begin{old}${BLOCK}\end{old}`],
    ["\\iffalse", tex`\iffalse \ifx\a\b \else \fi $\iff$ \ifthenelse{a}{b}{c} ${BLOCK} \fi`],
    ["the \\else of \\iftrue", tex`\iftrue \else ${CCSDESC}\fi`],
    ["\\if0", tex`\if0 ${CCSDESC}\fi`],
    ["a false comparison", tex`\ifnum\draft=1 ${CCSDESC}\fi`],
    ["a flag that is off", tex`\iflong ${CCSDESC}\fi`],
    ["a macro that drops its argument", tex`\ignore{${CCSDESC}}`],
    ["a macro that is never used", tex`\newcommand{\unused}{${CCSDESC}}`],
    ["what follows the document", tex`\end{document}${CCSDESC}`],
  ]) {
    it(`is not ${where}`, async () => {
      assert.deepEqual((await read(paperWith(front, { preamble }))).declarations, []);
    });
  }

  for (const [where, front] of [
    ["after an escaped percent sign", tex`5\% ${CCSDESC}`],
    ["the \\else of \\iffalse", tex`\iffalse \iftrue\fi \else ${CCSDESC}\fi`],
    ["after a macro whose name starts with if", tex`\def\ifs{}\iffalse\ifs\fi ${CCSDESC}`],
    ["a flag that is on", tex`\longtrue\iflong ${CCSDESC}\fi`],
    ["after a flag made by \\let", tex`\let\ifshort\iffalse ${CCSDESC}`],
    ["a test that only TeX could decide", tex`\ifpdf\else ${CCSDESC}\fi`],
    ["a macro that is used", tex`\def\ccs{${CCSDESC}}\ccs`],
    [
      "a macro's arguments",
      tex`\def\ccs#1{\ccsdesc[500]{Software and its engineering~#1}}\ccs{Compilers}`,
    ],
    [
      "a label that a formatter wrapped",
      "\\ccsdesc[500]{Software and its\n  engineering ~ compilers}",
    ],
  ]) {
    it(`is ${where}`, async () => {
      assert.deepEqual(labelsOf(await read(paperWith(front, { preamble }))), ["Compilers"]);
    });
  }

  it("prints a glossary entry by its name", async () => {
    const preamble = tex`\newglossaryentry{name}{name={tutor},description={A guide}}`;
    const source = paperWith("", { preamble }).replace(
      "Lazy Parsing",
      tex`\Glspl{name}: A \gls{name}`,
    );
    assert.equal((await read(source)).title, "Tutors: A tutor");
  });
});

describe("front matter", () => {
  it("has the last title before \\maketitle, in its long form", async () => {
    const paper = await read(
      paperWith("%\\title{Old}\n\\title[Short]% why\n{Long \\\\ One}", {
        body: "\\title{Appendix}",
      }),
    );
    assert.equal(paper.title, "Long One");
    assert.deepEqual(paper.headings, ["Introduction"]);
  });

  for (const front of [
    tex`\keywords{a b, c (d, e), and f.}`,
    tex`\keywords{a b; c (d, e); f}`,
    tex`\keywords{a b \and c (d, e) \and f}`,
    tex`\def\mine{a b, c (d, e), f}\keywords{\mine}`,
    "\\keywords\na b, c (d, e),\nf\n\nText.",
    tex`\begin{IEEEkeywords}a b, c (d, e), f\end{IEEEkeywords}`,
    tex`\begin{keyword}a b \sep c (d, e) \sep f \MSC 68Q25 \sep 68W40\end{keyword}`,
    "\\paragraph{Key words.} a b, c (d, e), f\n",
    "{\\bf Keywords:} a b, c (d, e), f\n",
  ]) {
    it(`has the keywords of ${front.split("\n")[0]}`, async () => {
      assert.deepEqual((await read(paperWith(front))).keywords, ["a b", "c (d, e)", "f"]);
    });
  }

  for (const front of [
    tex`\abstract{We parse.}`,
    "\\section*{Abstract}\nWe parse.\n\\section{One} No.",
    "\\begin{abstract}\nWe parse.\n\\section{One} No.",
    tex`\begin{abstract}We parse. \par\noindent\textbf{Keywords:} a, b\end{abstract}`,
    tex`\begin{abstract}We parse. \keywords{a} \begin{classification}\CCScat{a}{b}{c}{d}\end{classification}\end{abstract}`,
    tex`\def\mine#1{\begin{abstract}#1\end{abstract}}\mine{We parse.}`,
  ]) {
    it(`has the abstract of ${front.replaceAll("\n", " ")}`, async () => {
      assert.equal(
        (await read(`\\documentclass{article}\\begin{document}${front}`)).abstract,
        "We parse.",
      );
    });
  }
});

describe("a paper's class", () => {
  const dialectOf = async (opening, front = "") => {
    const paper = await read(paperWith(front).replace("\\documentclass{acmart}", opening));
    return [paper.class, paper.dialect.scheme, paper.dialect.requires.join()].join(" ").trim();
  };

  for (const [opening, expected, front] of [
    [tex`\documentclass[acmsmall]{styles/acmart}`, "acmart ccs2012 ccs2012"],
    [tex`\documentclass[nonacm]{acmart}`, "acmart ccs2012"],
    [tex`\documentclass[nonacm = false]{acmart}`, "acmart ccs2012 ccs2012"],
    [tex`\PassOptionsToClass{nonacm}{acmart}\documentclass{acmart}`, "acmart ccs2012"],
    [
      tex`\ifdefined\arxiv\documentclass{article}\else\documentclass{acmart}\fi`,
      "acmart ccs2012 ccs2012",
    ],
    [tex`\documentclass{socg-lipics-v2019}`, "socg-lipics-v2019 ccs2012 ccs2012"],
    [tex`\documentclass{tgdk-v2021}`, "tgdk-v2021 ccs2012 ccs2012"],
    [tex`\documentclass{lipics}`, "lipics ccs1998 ccs1998"],
    [tex`\documentclass{acm_proc_article-sp}`, "acm_proc_article-sp ccs1998 ccs1998,terms"],
    [tex`\documentclass{sig-alternate}`, "sig-alternate ccs1998 ccs1998,terms", CCSDESC],
    [
      tex`\documentclass{sig-alternate}`,
      "sig-alternate ccs2012 ccs2012",
      `${CCSDESC}\\printccsdesc`,
    ],
    [tex`\documentclass{sigchi}`, "sigchi ccs2012 ccs2012", CCSDESC],
    [tex`\documentclass{egpubl}\usepackage{eg2014}`, "egpubl ccs1998 ccs1998"],
    [tex`\documentclass{llncs}`, "llncs ccs2012"],
  ]) {
    it(`${opening}${front ? " with " + front.slice(-14) : ""} is ${expected}`, async () =>
      assert.equal(await dialectOf(opening, front), expected));
  }

  it("goes by the project's own copy", async () => {
    const early = await read({
      "main.tex": paperWith(BLOCK, { name: "sigchi" }),
      "sigchi.cls": "% \\ccsdesc",
    });
    assert.deepEqual(early.dialect.accepts, ["ccs1998", "terms"]);
    const derived = await read({
      "main.tex": paperWith("", { name: "ours" }),
      "ours.cls": tex`\LoadClass[sigconf]{acmart}`,
    });
    assert.deepEqual(derived.dialect.requires, ["ccs2012"]);
  });

  it("tells a draft", async () => {
    const draft = async (options) => (await read(`\\documentclass[${options}]{acmart}`)).draft;
    assert.deepEqual(await Promise.all(["review", "anonymous=true", "review=false"].map(draft)), [
      true,
      true,
      false,
    ]);
  });

  it("tells a letter, a talk and a fragment from a paper", async () => {
    for (const source of [
      paperWith("", { name: "letter" }),
      paperWith("", { name: "beamer" }),
      BLOCK,
    ]) {
      assert.equal((await read(source)).isPaper, false);
    }
    assert.equal((await read(paperWith(""))).isPaper, true);
  });
});

describe("declarations", () => {
  const recordOf = async (name, front) => toRecord(await read(paperWith(front, { name })), "id");

  it("mark each part as it is written", async () => {
    const paper = await read(paperWith(BLOCK));
    const parts = paper.declarations.map(({ span, entries: [{ id, weight, labels }] }) =>
      [{ span }, id, weight, ...labels].map((part) => part && textAt(paper, part.span)),
    );
    const labels = ["Software and its engineering", "Compilers"];
    assert.deepEqual(parts, [
      [XML, "10011007.10011006.10011041", "500", ...labels],
      [CCSDESC, undefined, "500", ...labels],
    ]);
  });

  it("are conditional under a test that only TeX could decide", async () => {
    const { declarations } = await read(paperWith(tex`${XML}\ifpdf ${CCSDESC}\fi`));
    assert.deepEqual(
      declarations.map(({ conditional }) => conditional),
      [false, true],
    );
  });

  it("count what is printed, and the XML where nothing is", async () => {
    assert.deepEqual(labelsOf(await read(paperWith(`${XML}\n\\ccsdesc{Networks~Routers}`))), [
      "Routers",
    ]);
    assert.deepEqual(labelsOf(await read(paperWith(XML))), ["Compilers"]);
  });

  for (const [name, front, codes] of [
    [
      "sig-alternate",
      tex`\category{D.3.4}{Programming Languages}{Processors}[compilers, SQL]`,
      "D.3.4: Compilers; SQL",
    ],
    ["sigplanconf", tex`\category{D.3.4}{Processors}{Interpreters}`, "D.3.4: Interpreters"],
    ["sigplanconf", tex`\category{D.3.4}{Programming Languages}: Processors`, "D.3.4"],
    ["sigchi", "\\category{H.5.m.}\n{Information Interfaces}\n{Miscellaneous}{}{}", "H.5.m"],
    ["vgtc", tex`\CCScatlist{\CCScat{I.3.8}{Computer Graphics}{Applications}{}}`, "I.3.8"],
    [
      "lipics-v2016",
      "\\subjclass{F.4.1 Mathematical Logic,\nG.3~Probability and Statistics}\\category{Invited}",
      "F.4.1, G.3",
    ],
    ["svjour3", tex`\subclass{68Q25}\CRclass{D.2.4 \and F.3.1}`, "D.2.4, F.3.1"],
    ["lmcs", tex`\subjclass{F.3.2}`, "F.3.2"],
    [
      "article",
      tex`\usepackage{jucs2e}\begin{category}{\small H.3.3, L.2.1, I.2.7}\end{category}`,
      "H.3.3, I.2.7",
    ],
  ]) {
    it(`give ${codes} in ${name}`, async () => {
      const { ccs1998 } = await recordOf(name, front);
      assert.equal(
        ccs1998
          .map(({ id, descriptors }) => [id, descriptors.join("; ")].filter(Boolean).join(": "))
          .join(", "),
        codes,
      );
    });
  }

  for (const front of [
    tex`\terms{Design, Human Factors.}`,
    "\\terms\nDesign; human factors\n\\keywords a",
    tex`\def\mine{Design and Human Factors}\terms{\mine}`,
  ]) {
    it(`give the terms of ${front.replaceAll("\n", " ")}`, async () => {
      assert.deepEqual((await recordOf("sig-alternate", front)).generalTerms, [
        "Design",
        "Human Factors",
      ]);
    });
  }

  it("are not commands of the same name that mean something else", async () => {
    const preamble = tex`\newcommand{\terms}{T}\newcommand{\category}[1]{\mathbf{#1}}`;
    for (const name of ["acmart", "amsart", "lmcs"]) {
      const front = tex`\subjclass{03B70, 68Q25} $\terms \category{C}{a}{b}$`;
      assert.deepEqual((await read(paperWith(front, { name, preamble }))).declarations, []);
    }
  });

  it("are not such commands when their definitions are out of reach", async () => {
    const source = paperWith(tex`Let $\terms{X}$ and $\category{C}{D}$ be`, {
      body: tex`\keyword{if}`,
    });
    const { declarations, keywords } = await read(source);
    assert.deepEqual([declarations, keywords], [[], []]);
  });

  it("are not words in bold", async () => {
    const source = paperWith("").replace("lazily", tex`\textbf{keywords} of \textbf{CCS} lazily`);
    const { declarations, keywords, abstract } = await read(source);
    assert.deepEqual(
      [declarations, keywords, abstract],
      [[], [], "We parse keywords of CCS lazily."],
    );
  });

  it("are found after a preamble that only mentions \\section and \\maketitle", async () => {
    const preamble = tex`\titlespacing\section{0pt}{1pt}{1pt}\titleformat*{\section}{}\pretocmd\maketitle{}{}{}`;
    const paper = await read(paperWith(tex`\terms{Theory}`, { name: "acmsmall", preamble }));
    assert.deepEqual([labelsOf(paper, "terms"), paper.defects], [["Theory"], []]);
  });

  it("take 2012 labels in \\category for what they are, outside the record", async () => {
    const front = tex`\category{Networks}{Network components}{Intermediate nodes}[Routers]`;
    const paper = await read(paperWith(front, { name: "sig-alternate" }));
    assert.deepEqual(labelsOf(paper), ["Routers"]);
    assert.deepEqual(toRecord(paper, "id").ccs2012, []);
  });

  it("survive the way through a record", async () => {
    const record = await recordOf(
      "sigchi",
      tex`${BLOCK}\category{D.3.4}{}{}[Parsing]\terms{Theory}`,
    );
    assert.deepEqual(record.ccs2012, [{ id: "10011007.10011006.10011041", weight: 500 }]);
    assert.deepEqual(toRecord(fromRecord(record, schemes), "id"), record);
  });
});

describe("a silencing comment", () => {
  for (const [comment, codes] of [
    ["% ccs-lens-disable", ["all"]],
    [
      "%% ccs-lens-disable root-only, bad-weight -- the chairs asked for it",
      ["root-only", "bad-weight"],
    ],
    ["% see ccs-lens-disable", []],
    ["ccs-lens-disable", []],
  ]) {
    it(`"${comment}" silences [${codes}]`, async () =>
      assert.deepEqual((await read(paperWith(comment))).silenced, codes));
  }
});
