// What real papers, classes and tools do.
import assert from "node:assert/strict";
import {
  BLOCK,
  CCSDESC,
  choice,
  edited,
  labelsOf,
  paperWith,
  read,
  tex,
} from "../../support/latex.ts";
import { findingsIn } from "../../rules/fixture.ts";

const codesIn = async (source) => (await findingsIn(source)).map(({ code }) => code);
const withTitle = (title, options) => paperWith("", options).replace("Lazy Parsing", title);

describe("an include with no braces", () => {
  for (const [definition, use] of [
    [tex`\def\part#1{\input #1}`, tex`\part{ccs.tex}`],
    [tex`\newcommand\part[1]{\input#1 }`, tex`\part{ccs}`],
    [tex`\def\part#1{\input ./#1.tex\relax}`, tex`\part{ccs}`],
    [tex`\def\here{.}`, tex`\input \here/ccs`],
  ]) {
    it(`is followed through ${definition}`, async () => {
      const files = { "main.tex": paperWith(use, { preamble: definition }), "ccs.tex": BLOCK };
      assert.deepEqual(labelsOf(await read(files)), ["Compilers"]);
    });
  }
});

describe("the lists of the graphics venues", () => {
  const TWELVE = tex`\CCScatlist{
  \CCScatTwelve{Software and its engineering}{Software no\-tations and tools}{Compilers}{};
  \CCScatTwelve{Networks}{}{}{Routers}
}`;
  const CODED = tex`\CCScatlist{\CCScat{D.3.4}{Programming Languages}{Processors}{Compilers}}`;
  const CR = tex`\begin{CRcatlist}
  \CRcat{D.3.4}{Programming Languages}{Processors}{Compilers};
\end{CRcatlist}`;

  for (const [name, list, scheme, expected] of [
    ["vgtc", TWELVE, "ccs2012", ["Compilers", "Routers"]],
    ["vgtc", CODED, "ccs1998", ["D.3.4"]],
    ["acmsiggraph", CR, "ccs1998", ["D.3.4"]],
  ]) {
    it(`are read under ${name} in ${scheme}, also from a pandoc template`, async () => {
      const template = paperWith(list, { name, body: "$body$" }).replace("Lazy Parsing", "$title$");
      const text = "---\ntitle: Lazy Parsing\nabstract: We parse.\ntemplate: t.tex\n---\n";
      for (const files of [
        { "main.tex": paperWith(list, { name }) },
        { "paper.md": text, "t.tex": template },
      ]) {
        assert.deepEqual(labelsOf(await read(files, Object.keys(files)[0]), scheme), expected);
        assert.deepEqual(await codesIn(files), []);
      }
    });
  }
});

describe("a class", () => {
  const LATE = tex`\newcommand\ccsdesc[2][100]{}`;
  for (const [name, source, concept, expected, required] of [
    ["dagrep-v2021", undefined, "Compilers", `${CCSDESC}\n`, true],
    ["dagman-v2018", undefined, "Compilers", `\\subjclass{${CCSDESC}}`, true],
    ["dfu", undefined, "D.3.4", tex`\subjclass{D.3.4 Processors}`, true],
    ["programming", undefined, "Compilers", BLOCK, true],
    ["acmsiggraph", undefined, "D.3.4", "\\begin{CRcatlist}\n\\CRcat{D.3.4}{Programming", true],
    ["acmsiggraph", LATE, "Compilers", `${BLOCK}\n\n\\conceptlist`, true],
    ["vgtc", undefined, "Compilers", "\\CCScatlist{\n\\CCScatTwelve{Software and its", false],
    ["vgtc", tex`\newcommand\CCScat[4]{}`, "D.3.4", "\\CCScatlist{\n\\CCScat{D.3.4}{", false],
  ]) {
    it(`${name} takes ${concept} in its own syntax`, async () => {
      const files = {
        "main.tex": paperWith("", { name }).replace("\\begin{abstract}", "\\keywords{a}\n$&"),
        ...(source && { [`${name}.cls`]: source }),
      };
      const { writer, scheme, requires } = (await read(files)).dialect;
      const after = edited(files, writer.declare([scheme], [choice(concept, 500)]));
      assert.ok(after["main.tex"].includes(expected), after["main.tex"]);
      assert.deepEqual([await codesIn(after), requires.length > 0], [[], required]);
    });
  }

  for (const [what, source, expected] of [
    ["is built on article", tex`\LoadClass{article}\RequirePackage{graphicx}`, ["breaks-build"]],
    ["defines it", tex`\LoadClass{article}${LATE}`, []],
    ["loads a package that may define it", tex`\LoadClass{article}\RequirePackage{ours}`, []],
    ["is built on an unknown class", tex`\LoadClass{ours}`, []],
  ]) {
    it(`of the author's own that ${what} gives [${expected}] for \\ccsdesc`, async () => {
      const files = { "main.tex": paperWith(CCSDESC, { name: "thesis" }), "thesis.cls": source };
      assert.deepEqual(await codesIn(files), expected);
    });
  }

  it("with nothing but packages after it is not a paper", async () => {
    assert.equal((await read(tex`\documentclass{sigplanconf}\usepackage{url}`)).isPaper, false);
  });
});

describe("a literate source", () => {
  const withClass = (lines) => paperWith("").replace(/.*/, lines.join("\n"));
  const [ACM, ARTICLE] = [tex`\documentclass{acmart}`, tex`\documentclass{article}`];

  for (const lines of [
    ["%let final = True", "%if not final", ARTICLE, "%else", ACM, "%endif"],
    [
      "%let venue = False",
      "%if venue",
      ARTICLE,
      "%elif style /= newcode",
      ACM,
      "%else",
      ARTICLE,
      "%endif",
    ],
    ["%if False", "%if True", ARTICLE, "%endif", "%endif", ACM],
    ["%if givenByTheMakefile", ARTICLE, "%else", ACM, "%endif"],
  ]) {
    it(`follows lhs2TeX's ${lines.find((line) => line.startsWith("%if"))}`, async () => {
      assert.equal((await read({ "a.lhs": withClass(lines) }, "a.lhs")).class, "acmart");
    });
  }

  for (const [root, include, part] of [
    ["a.lhs", "%include polycode.fmt\n%include ccs.lhs", "ccs.lhs"],
    ["a.lagda", tex`\input{ccs}`, "ccs.lagda"],
    ["a.Rnw", tex`\SweaveInput{ccs.Rnw}`, "ccs.Rnw"],
  ]) {
    it(`includes ${part}, and not the file that is made from it`, async () => {
      const files = { [root]: paperWith(include), [part]: BLOCK, "ccs.tex": "" };
      for (const opened of [root, part]) {
        const paper = await read(files, opened);
        assert.deepEqual(
          [paper.title, labelsOf(paper), paper.unread],
          ["Lazy Parsing", ["Compilers"], []],
        );
      }
    });
  }

  for (const [name, code] of [
    ["a.Rnw", '\\Sexpr{7 %% 2}\n<<a, echo=FALSE>>=\ncat("\\end{abstract} {")\n@\n'],
    ["a.lhs", "\n> f = '{'\n\\begin{code}\nf = \\title -> 1\n\\end{code}\n"],
  ]) {
    it(`has no code in the abstract of ${name}`, async () => {
      const text = paperWith("").replace("parse lazily", () => `parse ${code} lazily`);
      assert.equal((await read({ [name]: text }, name)).abstract, "We parse lazily.");
    });
  }
});

describe("the front matter that prints", () => {
  const abstract = (text) => tex`\begin{abstract}${text}\end{abstract}`;

  it("is the last abstract before the title page, or else the first with text", async () => {
    for (const [front, expected] of [
      [`${abstract("Old.")}${abstract("New.")}\\maketitle`, "New."],
      [`${abstract("Only.")}${abstract("")}\\maketitle`, "Only."],
      [`\\maketitle${abstract(" ")}${abstract("First.")}${abstract("Second.")}`, "First."],
    ]) {
      const paper = await read(tex`\documentclass{acmart}\begin{document}${front}`);
      assert.equal(paper.abstract, expected);
    }
  });

  for (const command of [
    "smaller",
    "larger[2]",
    "relsize{-1}",
    "HUGE",
    "subtitlefont",
    "scalefont{.8}",
  ]) {
    it(`has no word for \\${command}`, async () => {
      assert.equal((await read(withTitle(`Lazy {\\${command} Parsing}`))).title, "Lazy Parsing");
    });
  }
});
