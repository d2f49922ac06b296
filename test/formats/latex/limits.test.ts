import assert from "node:assert/strict";
import { InputError } from "../../../server/src/input-error.ts";
import { BLOCK, CCSDESC, labelsOf, paperWith, read, tex } from "../../support/latex.ts";

const chain = (length, link) =>
  Object.fromEntries(
    Array.from({ length }, (_, at) => [
      at ? `${at}.tex` : "main.tex",
      (at ? "" : tex`\documentclass{acmart}`) + link(at + 1),
    ]),
  );
const letter = (at) => String.fromCharCode(97 + at);
const laughs = Array.from(
  { length: 12 },
  (_, at) => `\\def\\${letter(at)}{${`\\${letter(at + 1)} `.repeat(9)}}`,
).join("");

describe("a LaTeX paper past a limit", () => {
  for (const [limit, source] of [
    [/32 levels of included files/, chain(40, (next) => `\\input{${next}}`)],
    [/2,000 included files/, chain(20, (next) => `\\input{${next}}\\input{${next}}`)],
    [/expanded macros/, paperWith(tex`\title{\a}`, { preamble: laughs })],
    [
      /expanded macros/,
      paperWith(tex`\title{${"\\d{".repeat(40)}x${"}".repeat(40)}}`, {
        preamble: tex`\def\d#1{${"#1".repeat(1000)}}`,
      }),
    ],
    [/100 levels of nested XML/, paperWith(BLOCK.replace("<concept>", "<concept>".repeat(200)))],
    [/5,000 declared concepts/, paperWith(CCSDESC.repeat(5001))],
    [/20,000 headings/, paperWith(tex`\section{a}`.repeat(20_001))],
  ]) {
    it(`is refused: ${limit.source}`, () =>
      assert.rejects(
        read(source),
        (error) => error instanceof InputError && limit.test(error.message),
      ));
  }
});

// Work that grew with the square of the size would not end within any timeout.
describe("4 MB of hostile LaTeX", () => {
  for (const unit of [
    "{",
    tex`\begin{verbatim}`,
    tex`\begin{itemize}`,
    tex`\def\a{\a\a}\a `,
    "word ",
    tex`\verb|\url{`,
    tex`\iffalse`,
  ]) {
    it(`is read when it is ${unit} on one line`, async () => {
      const paper = await read(paperWith(BLOCK, { body: unit.repeat(4_000_000 / unit.length) }));
      assert.deepEqual([paper.title, labelsOf(paper)], ["Lazy Parsing", ["Compilers"]]);
    });
  }
});
