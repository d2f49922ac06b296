import type { Schemes } from "../../../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Paper } from "../../../paper/paper.ts";
import { findDefects } from "./defects.ts";
import { classUse, latexClass } from "../classes/classes.ts";
import { acceptedBy, isDraft, type LatexClass } from "../classes/latex-class.ts";
import type { Document } from "../syntax/document.ts";
import { frontMatter } from "./front-matter.ts";
import { declarationsOf, readStatements } from "./statements.ts";
import { blockWriter } from "../write/block.ts";
import { commentLines } from "../write/comments.ts";
import { LatexWriter } from "../write/writer.ts";

/** Letters, talks, posters, CVs, figures and parts of other documents. */
const NO_PAPER =
  /letter|lttr|^(?:dinbrief|newlfm|beamer.*|slides|powerdot|prosper|foils|seminar|standalone|subfiles|minimal|exam|resume)$|poster|(?:^|modern|alta|europass|-)cv$/i;

/** `name` is the class to assume if the document names none. */
export function readLatex(document: Document, schemes: Schemes, name = ""): Paper {
  const use = classUse(document) ?? { name, options: new Set(), source: undefined, document };
  const dialect = latexClass(use);
  const statements = readStatements(document, dialect, schemes);
  const writer = new LatexWriter(document, dialect, statements, schemes);
  const { uri, text } = document.root;
  // A file that only names a class and loads packages is a preamble that several papers share.
  const hasContent =
    statements.length > 0 || ["begin{document}", "title"].some((it) => document.first(it));
  const isPaper = use.name !== "" && !NO_PAPER.test(use.name) && hasContent;
  const sources = [...document.sources.values()];
  return {
    uri,
    class: use.name,
    isPaper,
    draft: isDraft(use.options),
    ...frontMatter(document),
    dialect: {
      scheme: dialect.scheme,
      accepts: acceptedBy(dialect),
      requires: dialect.requires,
      needsXml: dialect.needsXml ?? false,
      commands: commandsOf(dialect),
      latexBlock: blockWriter(dialect),
      writer,
      comments: () => commentLines(document),
    },
    declarations: declarationsOf(statements),
    defects: isPaper ? findDefects(writer, use.name) : [],
    anchor: dialect.place(document)?.span ?? { uri, start: 0, end: Math.min(1, text.length) },
    silenced: [...new Set(sources.flatMap(({ silenced }) => silenced))],
    sources: new Map(sources.map((source) => [source.uri, source.text])),
    unread: document.unread,
  };
}

function commandsOf({ writes }: LatexClass): Map<string, AcmScheme> {
  return new Map(
    SCHEMES.flatMap((scheme) =>
      (writes[scheme] ?? []).flatMap(({ commands }) =>
        commands.map((name) => [name, scheme] as const),
      ),
    ),
  );
}
