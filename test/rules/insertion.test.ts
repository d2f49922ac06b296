import assert from "node:assert/strict";
import { tex } from "../support/latex.ts";
import {
  acmart,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  findingsIn,
  fixed,
  latex,
  RANKINGS,
  read,
  xml,
} from "./fixture.ts";

const inserted = (source, rankings = RANKINGS) => fixed(source, { rankings });
const saying = (title, abstract, lines = "") =>
  acmart(lines)
    .replace("A Verified Compiler", title)
    .replace("We prove a compiler correct.", abstract);

async function assertNothingInserted(source, reason) {
  assert.deepEqual(await inserted(source), source);
  const [{ message, fixes }] = await findingsIn(source, { rankings: RANKINGS });
  assert.match(message, reason);
  assert.deepEqual(
    fixes.filter(({ kind }) => kind !== "candidate"),
    [],
  );
}

describe("inserting concepts", () => {
  for (const abstract of [
    "TODO write the abstract later",
    "[TBD]",
    "To be written after the experiments.",
    "Abstract goes here.",
    "Write me!",
    "Not written yet",
    "Briefly summarize the paper in 150--250 words.",
    "An abstract will be added in the final version.",
    "Put your abstract here. It should be no more than 150 words long and summarize the paper.",
    "Insert your abstract here. Include keywords, PACS and mathematical subject classification numbers as needed.",
    "FIXME: say that the compiler is fast. XXX numbers.",
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit. Praesent convallis orci arcu, eu mollis dolor. Aliquam eleifend suscipit lacinia.",
    tex`\lipsum[1-2]`,
    tex`\blindtext`,
    tex`\TODO{compilers}`,
    tex`\todo[inline]{Ann writes this about compilers}`,
    tex`\textbf{TODO}: compilers`,
    tex`A clear and well-documented \LaTeX\ document is presented as an article formatted for publication.`,
    "The abstract should briefly summarize the contents of the paper in 150--250 words.",
    "Although there is no distinctive header, this is the abstract. It is about compilers.",
    "This submission template allows authors to describe compilers.",
    "In this sample-structured document, we describe compilers.",
    "In this paper, we describe the formatting guidelines for papers on compilers.",
  ]) {
    it(`waits while the abstract is ${abstract.slice(0, 40)}`, () =>
      assertNothingInserted(saying("Draft", abstract), /still a placeholder/));
  }

  for (const title of ["Untitled", "Paper Title", "The Name of the Title Is Hope", "TODO"]) {
    it(`waits while there is only the title ${title}`, () =>
      assertNothingInserted(saying(title, ""), /title is still a placeholder/));
  }

  for (const [title, abstract] of [
    ["TODO Comments in Compilers", ""],
    ["Abstract Interpretation", ""],
    ["Text Summarization", ""],
    ["Work in Progress: A Verified Compiler", ""],
    ["TBD: Benchmarking Compilers for Neural Networks", ""],
    ["Stale Notes", "TODO comments are common. We study how they age."],
    [
      "Draft",
      "We prove a compiler for a small functional language correct, and measure its speed. TODO: numbers.",
    ],
  ]) {
    it(`takes "${title}. ${abstract.slice(0, 30)}" for real text`, async () => {
      assert.match(await inserted(saying(title, abstract)), /ccsdesc/);
    });
  }

  it("waits for an include that may hold concepts, and not for macros or the body", async () => {
    await assertNothingInserted(acmart(tex`\input{../shared/head}`), /may already hold concepts/);
    await assertNothingInserted(
      latex("sig-alternate", tex`\input{categories}`),
      /may already hold/,
    );
    const halved = acmart(`\\input{ccs-xml}\n${ccsdesc(COMPILERS)}`);
    assert.equal(await fixed(halved), halved);
    const harmless = acmart(tex`\input{macros}`).replace("Text.", tex`\input{results}`);
    assert.match(await inserted(harmless), /ccsdesc/);
  });

  // In Shift JIS, read as Latin-1, the second byte of a character can be a brace.
  for (const title of ["Compilers {", "Compilers \x93\xfa\x96{\x8c\xea"]) {
    it("keeps \\title with an argument that is not closed", async () => {
      const after = await inserted(saying(title, "We prove a compiler correct."));
      assert.ok(after.includes(`\\title{${title}}\n`));
      assert.match(after, /ccsdesc/);
    });
  }
});

describe("a sample that the text supports", () => {
  const SAMPLE = [
    entry("General programming languages"),
    entry("History of programming languages"),
  ];
  const history = (lines) =>
    saying("A History of Lisp", "How one programming language grew.", lines);

  it("stays where its words are in the text", () =>
    assertNothingInserted(
      history(ccsdesc(...SAMPLE)),
      /History of programming languages" may fit/,
    ));

  it("stays where the model finds it likely", async () => {
    const before = acmart(block(...SAMPLE));
    const likely = { ...RANKINGS.ccs2012, assessments: [{ id: SAMPLE[0].id, probability: 0.5 }] };
    assert.equal(await inserted(before, { ccs2012: likely }), before);
    assert.doesNotMatch(await inserted(before), /History/);
  });

  it("stays with no model, though only one form has it", async () => {
    const before = history(`${xml(COMPILERS)}\n${ccsdesc(...SAMPLE)}`);
    assert.equal(await fixed(before), before);
  });
});

describe("the class file beside the paper", () => {
  const BASE = tex`\LoadClass{article}`;
  const CCSDESC = tex`\newcommand\ccsdesc[2][100]{}`;
  const SUBJCLASS = tex`\def\subjclass#1{\gdef\@subjclass{#1}}`;
  const NO_SUBJCLASS = tex`\def\subjclass#1{
  \ClassError{lipics}{Use ccsdesc}{}}`;
  const BARE = /^\\ccsdesc\[/m;

  for (const [name, source, syntax] of [
    ["lipics-v2018", undefined, BARE],
    ["lipics-v2018", BASE + CCSDESC + NO_SUBJCLASS, BARE],
    ["lipics-v2018", BASE + CCSDESC + SUBJCLASS, /\\subjclass\{\\ccsdesc/],
    ["oasics-v2018", undefined, /\\subjclass\{\\ccsdesc/],
    ["oasics-v2018", BASE + CCSDESC + NO_SUBJCLASS, BARE],
    ["lipics-v2021", BASE + SUBJCLASS, /\\subjclass\{D\.3\.4/],
    ["lipics-v2016", BASE + CCSDESC + NO_SUBJCLASS, BARE],
    ["socg-lipics-v2021", tex`\LoadClass{lipics-v2021}`, BARE],
    ["sig-alternate-05-2015", tex`${BASE}\def\category{}\def\terms{}`, /^\\category\{D\.3\.4/m],
    ["svjour3", BASE, /\\textbf\{CCS Concepts:/],
  ]) {
    it(`of ${name} decides the syntax: ${source ?? "no file"}`, async () => {
      const files = { "main.tex": latex(name), ...(source && { [`${name}.cls`]: source }) };
      const after = await inserted(files);
      assert.match(after["main.tex"], syntax);
      assert.deepEqual((await read(after)).defects, []);
    });
  }
});
