import { choiceOf, declared, entriesOf } from "../../../paper/declared.ts";
import type { Defect } from "../../../paper/paper.ts";
import { SCHEMES } from "../../../taxonomy/taxonomy.ts";
import { OLD_CCSDESC } from "../forms/ccsdesc.ts";
import type { Statement } from "../forms/form.ts";
import { XML } from "../forms/xml.ts";
import { commentOut } from "../write/lines.ts";
import { misplaced, printing } from "./place-defects.ts";
import { declarationsOf, formsOf } from "./statements.ts";
import type { LatexWriter } from "../write/writer.ts";
import { xmlDefects } from "./xml-defects.ts";

/** The problems of syntax and position in a paper's declarations. */
export function findDefects(writer: LatexWriter, className: string): Defect[] {
  const { statements, document, latexClass } = writer;
  // A scheme that the class does not print is left to the rule wrong-scheme.
  const accepted = statements.filter(
    ({ scheme }) => latexClass.writes[scheme] ?? scheme === "terms",
  );
  const known = formsOf(latexClass);
  const mayBeDefined = ({ form, command }: Statement): boolean =>
    document.macros.has(form === XML ? "ccsdesc" : command.name) ||
    (document.hasUnread && !latexClass.rejects?.includes(form));
  const unknown = accepted.filter(
    (it) => !known.includes(it.form) && !it.command.doubtful && !mayBeDefined(it),
  );
  const ignored = accepted.filter(
    ({ form, entries }) => latexClass.ignores?.includes(form) && entries.length > 0,
  );
  const working = accepted.filter((it) => !unknown.includes(it) && !ignored.includes(it));
  const rewritable = SCHEMES.filter((scheme) => latexClass.writes[scheme]).flatMap(
    (scheme) => unknown.find((it) => it.scheme === scheme) ?? [],
  );
  const unknownTerms = unknown.filter(({ scheme }) => !latexClass.writes[scheme]);
  return [
    ...rewritable.map((it) => undefinedCommand(it, writer, className)),
    ...unknownTerms.map((it) => unusedTerms("breaks-build", it, writer, className)),
    ...ignored.map((it) => unusedTerms("not-printed", it, writer, className)),
    ...working.flatMap((it) => (it.form === XML ? xmlDefects(it, document) : [])),
    ...working.flatMap((it) => (it.form === OLD_CCSDESC ? withoutTilde(it, className) : [])),
    ...misplaced(working, writer),
    ...printing(working, writer, className),
    ...(latexClass.defects?.(working) ?? []),
  ];
}

function undefinedCommand(
  { scheme, command, span }: Statement,
  writer: LatexWriter,
  className: string,
): Defect {
  const declarations = declarationsOf(writer.statements);
  const title = `Rewrite it for ${className}`;
  const edits = writer.declare([scheme], declared({ declarations }, scheme));
  return {
    code: "breaks-build",
    message: `${className} has no \\${command.name}, so LaTeX stops here. ${title}.`,
    span,
    ...(entriesOf(declarations, scheme).every(choiceOf) && { repair: { title, edits } }),
  };
}

function unusedTerms(
  code: Defect["code"],
  { span, entries }: Statement,
  { document }: LatexWriter,
  className: string,
): Defect {
  const edits = [commentOut(document.textOf(span.uri), span)];
  const changes = entries.map((remove) => ({ remove }));
  const verb = code === "not-printed" ? "ignores" : "fails on";
  return {
    code,
    message: `${className} ${verb} \\terms, because General Terms belong to CCS 1998. Remove it.`,
    span,
    repair: { title: "Comment \\terms out", edits, changes },
  };
}

function withoutTilde({ span, command }: Statement, className: string): Defect[] {
  if (command.call || command.source.masked.slice(span.start, span.end).includes("~")) return [];
  const message = `${className} fails on a \\ccsdesc with no tilde. Write it as Area~Concept.`;
  return [{ code: "breaks-build", message, span }];
}
