import type { Schemes } from "../../taxonomy/schemes.ts";
import type { Choice, Paper, Writer } from "../../paper/paper.ts";
import { findDefects } from "./read/defects.ts";
import { latexClass } from "./classes/classes.ts";
import { frontMatter } from "./read/front-matter.ts";
import { scan } from "./syntax/scan.ts";
import { declarationsOf, readStatements } from "./read/statements.ts";
import { Walk } from "./syntax/walk.ts";
import { blockWriter } from "./write/block.ts";
import { LatexWriter } from "./write/writer.ts";

/** A stretch of raw LaTeX in another format, which will be typeset under a class. */
export interface Fragment extends Writer, Pick<Paper, "declarations" | "defects" | "keywords"> {}

function writerOf(uri: string, text: string, schemes: Schemes, name: string): LatexWriter {
  const walk = new Walk(scan(uri, text));
  while (walk.advance());
  const { document } = walk;
  const dialect = latexClass({ name, options: new Set(), source: undefined, document });
  return new LatexWriter(document, dialect, readStatements(document, dialect, schemes), schemes);
}

/** Spans and edits count from the start of `text`. The files that it includes are not read. */
export function readFragment(
  uri: string,
  text: string,
  schemes: Schemes,
  className = "acmart",
): Fragment {
  const writer = writerOf(uri, text, schemes, className);
  return {
    declarations: declarationsOf(writer.statements),
    defects: findDefects(writer, className),
    keywords: frontMatter(writer.document).keywords,
    declare: (...args) => writer.declare(...args),
    revise: (changes) => writer.revise(changes),
  };
}

/** The lines that declare these concepts under a class. */
export function writeFragment(
  className: string,
  choices: readonly Choice[],
  schemes: Schemes,
): string {
  return blockWriter(writerOf("", "", schemes, className).latexClass)(choices, schemes);
}
