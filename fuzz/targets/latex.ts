import assert from "node:assert/strict";
import { InputError } from "../../server/src/input-error.ts";
import { latexSlot } from "../../server/src/paper/latex/slot.ts";
import { SCHEMES } from "../../server/src/taxonomy/taxonomy.ts";
import { ACMART_DEFECTS } from "../../test/support/latex-defects.ts";
import {
  BLANK_PAPERS,
  BLOCK,
  choice,
  edited,
  paperWith,
  read,
  tex,
} from "../../test/support/latex.ts";

/** An input is these files, parted by form feeds. */
const NAMES = ["main.tex", "a.tex", "a.sty"];
const CHOICES = [
  choice("Compilers", 500),
  choice("Routers"),
  choice("D.3.4", ["Parsing"]),
  choice("G.3"),
  choice("Theory"),
  choice("Design"),
];

export const words =
  tex`\input{a} \input{main} \usepackage{a} \iffalse \ifx \else \fi \newif\ifa \atrue \ifa
  \def\a{ \def\a#1{ \newcommand\b[2][x]{ \let\a \a \b #1 \verb| \begin{comment} \end{comment} \terms
  \keywords \maketitle \printccsdesc \ccsdesc{ \category{H.4}{a}{b} \textbf{ \footnote{ \"o \gls{a}
  \begin{CCSXML} \end{CCSXML} \begin{abstract} \end{abstract} <concept> </concept> $\to$ ---`.split(
    /\s+/,
  );

export async function seeds() {
  const declaring = Object.values(BLANK_PAPERS).map(async (files) => {
    const { writer } = (await read(files)).dialect;
    return edited(files, writer.declare(SCHEMES, CHOICES))["main.tex"];
  });
  return [
    ...(await Promise.all(declaring)),
    ...ACMART_DEFECTS.map(([, , source]) => source),
    [
      paperWith(tex`\input{a}\a{Routers}`, { preamble: tex`\usepackage{a}` }),
      BLOCK,
      tex`\def\a#1{\ccsdesc{Networks~#1}}`,
    ].join("\f"),
  ];
}

/** Any text is read or refused, its spans lie in its files, and each edit of it can be applied. */
export async function fuzz(bytes) {
  const texts = bytes.toString().split("\f");
  const files = Object.fromEntries(NAMES.map((name, at) => [name, texts[at] ?? ""]));
  const paper = await read(files).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (!paper) return;
  const assertInside = ({ uri, start, end }) =>
    assert.ok(
      0 <= start && start <= end && end <= paper.sources.get(uri).length,
      `${start}..${end}`,
    );
  const entries = paper.declarations.flatMap((declaration) => declaration.entries);
  const parts = entries.flatMap(({ id, weight, labels, descriptors }) =>
    [id ?? [], weight ?? [], labels, descriptors].flat(),
  );
  assertInside(paper.anchor);
  for (const { span } of [...paper.declarations, ...paper.defects, ...entries, ...parts])
    assertInside(span);
  latexSlot(texts[0], bytes.length % (texts[0].length + 1), paper.dialect);

  const { writer } = paper.dialect;
  if (!writer) return;
  const sameScheme = ({ concept }) => CHOICES.find((it) => it.concept.scheme === concept?.scheme);
  for (const edits of [
    ...paper.defects.map(({ repair }) => repair?.edits ?? []),
    writer.declare(SCHEMES, CHOICES),
    writer.revise(CHOICES.map((add) => ({ add }))),
    writer.revise(entries.map((remove) => ({ remove, add: sameScheme(remove) }))),
    writer.revise(entries.flatMap((remove, at) => (at % 2 ? [] : { remove }))),
  ]) {
    edits.forEach(assertInside);
    edited(files, edits);
  }
}
