import { choiceOf } from "../../../paper/declared.ts";
import type { Defect } from "../../../paper/paper.ts";
import { OLD_CCSDESC } from "../forms/ccsdesc.ts";
import type { Statement } from "../forms/form.ts";
import { XML } from "../forms/xml.ts";
import { commentOut } from "../write/lines.ts";
import { misplaced, printing } from "./place-defects.ts";
import { entryKey, formsOf } from "./statements.ts";
import type { LatexWriter } from "../write/writer.ts";
import { xmlDefects } from "./xml-defects.ts";

/** The faults of syntax and place in a paper's declarations. */
export function findDefects(writer: LatexWriter, className: string): Defect[] {
  const { statements, document, latexClass } = writer;
  // Where the class has no use for a scheme, converting it is the one repair.
  const accepted = statements.filter(
    ({ scheme }) => latexClass.writes[scheme] ?? scheme === "terms",
  );
  const known = formsOf(latexClass);
  const mayBeDefined = ({ form, command }: Statement): boolean =>
    document.macros.has(form === XML ? "ccsdesc" : command.name) ||
    (document.hasUnread && !latexClass.rejects?.includes(form));
  const lacking = accepted.filter(
    (it) => !known.includes(it.form) && !it.command.doubtful && !mayBeDefined(it),
  );
  const ignored = accepted.filter(
    ({ form, entries }) => latexClass.ignores?.includes(form) && entries.length > 0,
  );
  const working = accepted.filter((it) => !lacking.includes(it) && !ignored.includes(it));
  return [
    ...undefinedCommand(
      lacking.filter(({ scheme }) => latexClass.writes[scheme]),
      writer,
      className,
    ),
    ...lacking.flatMap((it) =>
      latexClass.writes[it.scheme] ? [] : uselessTerms("breaks-build", it, writer, className),
    ),
    ...ignored.map((it) => uselessTerms("not-printed", it, writer, className)),
    ...working.flatMap((it) => (it.form === XML ? xmlDefects(it, document) : [])),
    ...working.flatMap((it) => (it.form === OLD_CCSDESC ? withoutTilde(it, className) : [])),
    ...misplaced(working, writer),
    ...printing(working, writer, className),
    ...(latexClass.defects?.(working) ?? []),
  ];
}

function undefinedCommand(
  lacking: readonly Statement[],
  writer: LatexWriter,
  className: string,
): Defect[] {
  return [...new Set(lacking.map(({ scheme }) => scheme))].flatMap((scheme): Defect[] => {
    const first = lacking.find((it) => it.scheme === scheme);
    if (!first) return [];
    const all = writer.statements.filter((it) => it.scheme === scheme);
    const printed = all.filter(({ form }) => form !== XML);
    const entries = (printed.length > 0 ? printed : all).flatMap((it) => it.entries);
    const choices = [
      ...new Map(entries.map((entry) => [entryKey(entry), choiceOf(entry)])).values(),
    ];
    const repair = {
      title: `Rewrite it for ${className}`,
      edits: writer.declare(
        [scheme],
        choices.flatMap((choice) => choice ?? []),
      ),
    };
    return [
      {
        code: "breaks-build",
        message: `${className} has no \\${first.command.name}, so LaTeX stops here. ${repair.title}.`,
        span: first.span,
        ...(choices.every(Boolean) && { repair }),
      },
    ];
  });
}

function uselessTerms(
  code: Defect["code"],
  statement: Statement,
  { document }: LatexWriter,
  className: string,
): Defect {
  const { span, entries } = statement;
  const fate = code === "not-printed" ? "ignores" : "fails on";
  return {
    code,
    message: `${className} ${fate} \\terms: General Terms went with the 1998 scheme. Take it out.`,
    span,
    repair: {
      title: "Comment \\terms out",
      edits: [commentOut(document.textOf(span.uri), span)],
      changes: entries.map((remove) => ({ remove })),
    },
  };
}

function withoutTilde({ span, command }: Statement, className: string): Defect[] {
  if (command.call || command.source.masked.slice(span.start, span.end).includes("~")) return [];
  const message = `${className} fails on a \\ccsdesc with no tilde. Write it as Area~Concept.`;
  return [{ code: "breaks-build", message, span }];
}
