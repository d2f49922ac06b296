import { checkCapped, preamble, survived } from "../capped.ts";
import { save } from "../corpus.ts";
import type { Run } from "../process.ts";
import { ratio, type Row } from "../row.ts";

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

/** Linear growth gives at most 4, and quadratic growth up to 16. */
const MOST_GROWTH = 5;

export const growth: Row = function* (_corpus, folder) {
  for (const [shape, name, start, repeated] of SHAPES) {
    const check = (megabytes: number): Run =>
      checkCapped(save(folder, name, start.padEnd(megabytes * 2 ** 20, repeated)));
    const [small, large] = [check(1), check(4)];
    const work = `4 MB of ${shape} in \`${name}\` / 1 MB`;
    const time = ratio(work, [large.seconds, small.seconds], "s", MOST_GROWTH);
    const memory = ratio(work, [large.megabytes, small.megabytes], "MB", MOST_GROWTH);
    yield {
      ...time,
      measured: `${time.measured}; ${memory.measured}${large.status === 2 ? "; refused" : ""}`,
      holds: time.holds && memory.holds && survived(small) && survived(large),
    };
  }
};
