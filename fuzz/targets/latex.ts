import { latexSlot } from "../../server/src/formats/latex/write/slot.ts";
import { SCHEMES } from "../../server/src/taxonomy/taxonomy.ts";
import { ACMART_DEFECTS } from "../../test/support/latex-defects.ts";
import { BLANK_PAPERS, BLOCK, edited, paperWith, read, tex } from "../../test/support/latex.ts";
import { CHOICES, readSoundly } from "../sound.ts";

/** An input is these files, separated by form feeds. */
const NAMES = ["main.tex", "a.tex", "a.sty"];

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
  const paper = await readSoundly(files, NAMES[0]);
  if (paper) latexSlot(texts[0], bytes.length % (texts[0].length + 1), paper.dialect);
}
