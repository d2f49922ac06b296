import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { checkCapped, preamble, survived } from "../capped.ts";
import { save } from "../corpus.ts";
import type { Run } from "../process.ts";
import { ratio, type Figure, type Row } from "../row.ts";

const frontMatter = "---\ntitle: A Title\nabstract: An abstract.\n---\n\n";

/** What it is, its file, how that starts, and what is repeated from there on. */
const SHAPES = [
  ["open braces", "paper.tex", preamble, "{"],
  ["unclosed options", "paper.tex", preamble, "\\item["],
  ["unclosed environments", "paper.tex", preamble, "\\begin{itemize}\\begin{verbatim}\n"],
  ["self-expanding macros", "paper.tex", preamble, "\\def\\a{\\a\\a}\\a\n"],
  ["one line", "paper.tex", preamble, "words and \\verb|more "],
  ["open brackets", "paper.md", frontMatter, "[{<"],
  ["nested quotations", "paper.md", frontMatter, "> "],
  ["one line", "paper.md", frontMatter, "words *and `more "],
] as const;

const PROSE = "Some ordinary words of a chapter.\n\n".repeat(250);
const chapters = (count: number): string[] => Array.from({ length: count }, (_, at) => `part${at}`);

/** Each gives the files of a folder, by name, from the names of its chapters. */
const LAYOUTS: Record<string, (names: string[]) => (readonly [string, string])[]> = {
  "LaTeX subfiles": (names) => [
    ["main.tex", preamble + names.map((name) => `\\subfile{${name}}`).join("\n")],
    ...names.map(
      (name) =>
        [`${name}.tex`, `\\documentclass[main]{subfiles}\\begin{document}${PROSE}`] as const,
    ),
  ],
  "Markdown chapters": (names) => [
    ["main.qmd", frontMatter + names.map((name) => `{{< include ${name}.md >}}`).join("\n\n")],
    ...names.map((name) => [`${name}.md`, PROSE] as const),
  ],
  "papers under one Makefile": (names) => [
    [
      "Makefile",
      names.map((name) => `${name}.pdf: ${name}/paper.md\n\tpandoc $< -o $@\n`).join(""),
    ],
    ...names.map((name) => [`${name}/paper.md`, frontMatter + PROSE] as const),
  ],
};

/** Linear growth gives at most 4, and quadratic growth up to 16. */
const MOST_GROWTH = 5;

function figureOf(work: string, small: Run, large: Run): Figure {
  const time = ratio(work, [large.seconds, small.seconds], "s", MOST_GROWTH);
  const memory = ratio(work, [large.megabytes, small.megabytes], "MB", MOST_GROWTH);
  return {
    ...time,
    measured: `${time.measured}; ${memory.measured}${large.status === 2 ? "; refused" : ""}`,
    holds: time.holds && memory.holds && survived(small) && survived(large),
  };
}

export const growth: Row = function* (_corpus, folder) {
  for (const [shape, name, start, repeated] of SHAPES) {
    const check = (megabytes: number): Run =>
      checkCapped(save(folder, name, start.padEnd(megabytes * 2 ** 20, repeated)));
    yield figureOf(`4 MB of ${shape} in \`${name}\` / 1 MB`, check(1), check(4));
  }
  for (const [layout, filesOf] of Object.entries(LAYOUTS)) {
    const check = (count: number): Run => {
      const project = mkdtempSync(join(folder, "project-"));
      for (const [name, text] of filesOf(chapters(count))) save(project, name, text);
      return checkCapped(project);
    };
    yield figureOf(`A folder of 96 ${layout} / 24`, check(24), check(96));
  }
};
