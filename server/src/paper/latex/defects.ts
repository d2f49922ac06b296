import { choiceOf } from "../declared.ts";
import type { Defect } from "../paper.ts";
import { CCSDESC, OLD_CCSDESC } from "./forms/ccsdesc.ts";
import type { Statement } from "./forms/form.ts";
import { XML } from "./forms/xml.ts";
import { END_XML, unindented } from "./lines.ts";
import { entryKey, formsOf } from "./statements.ts";
import { PRINT, type LatexWriter } from "./writer.ts";
import { xmlDefects } from "./xml-defects.ts";

/** The faults of syntax and place in a paper's declarations. */
export function findDefects(writer: LatexWriter, className: string): Defect[] {
  const { statements, document, latexClass } = writer;
  // Where the class has no use for a scheme, converting it is the one repair.
  const accepted = statements.filter(
    ({ scheme }) => latexClass.writes[scheme] ?? scheme === "terms",
  );
  const known = formsOf(latexClass);
  const lacking = accepted.filter(
    ({ form, command }) =>
      !known.includes(form) && !document.macros.has(form === XML ? "ccsdesc" : command.name),
  );
  const ignored = accepted.filter(
    ({ form, entries }) => latexClass.ignores?.includes(form) && entries.length > 0,
  );
  const working = accepted.filter((it) => !lacking.includes(it) && !ignored.includes(it));
  return [
    ...undefinedCommand(lacking, writer, className),
    ...ignored.map(({ span, command }): Defect => ({
      code: "not-printed",
      message: `${className} ignores \\${command.name}: General Terms went with the 1998 scheme. Remove it.`,
      span,
      repair: { title: `Remove \\${command.name}`, edits: writer.remove([span]) },
    })),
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
    const takes = writer.latexClass.writes[scheme];
    const repair = {
      title: takes ? `Rewrite it for ${className}` : "Remove it",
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
        ...((!takes || choices.every(Boolean)) && { repair }),
      },
    ];
  });
}

function withoutTilde({ span, command }: Statement, className: string): Defect[] {
  if (command.call || command.source.live.slice(span.start, span.end).includes("~")) return [];
  const message = `${className} fails on a \\ccsdesc with no tilde. Write it as Area~Concept.`;
  return [{ code: "breaks-build", message, span }];
}

/** One defect for all that stands in the wrong place, because it moves as one. */
function misplaced(statements: readonly Statement[], writer: LatexWriter): Defect[] {
  const { document, latexClass } = writer;
  const wrong = statements.filter((it) => writer.isMisplaced(it, it.form === XML));
  const broken = wrong.find(
    ({ form, command }) =>
      form === XML &&
      (command.call ?? (latexClass.collectsAbstract && document.isInAbstract(command))),
  );
  const first = broken ?? wrong.find(({ form, entries }) => form !== XML && entries.length > 0);
  if (!first) return [];
  const moving = broken
    ? statements.filter((it) => it.scheme === "ccs2012" && writer.isMisplaced(it, true))
    : wrong;
  const block = moving
    .map(({ span, form }) => {
      const text = unindented(document.textOf(span.uri), span);
      return form === XML
        ? `${text.replace(/\\end\s*\{CCSXML\}$/, "").trimEnd()}\n${END_XML}\n`
        : text;
    })
    .join("\n");
  const edits = writer.move(
    moving.map(({ span }) => span),
    block,
  );
  const printer = `\\${latexClass.printer ?? ""}`;
  const where = first.command.call ? "a macro" : "the abstract";
  return [
    broken
      ? {
          code: "breaks-build",
          message: `LaTeX makes no PDF with CCSXML inside ${where}. Move the block out.`,
          span: first.span,
          repair: { title: `Move the concepts out of ${where}`, edits },
        }
      : {
          code: "not-printed",
          message: `The concepts are printed at ${printer}, and these come after it. Move them up.`,
          span: first.span,
          repair: { title: `Move the concepts before ${printer}`, edits },
        },
  ];
}

function printing(
  statements: readonly Statement[],
  writer: LatexWriter,
  className: string,
): Defect[] {
  const { document, latexClass } = writer;
  const prints = document
    .all("printccsdesc")
    .map(({ uri, start, end, index }) => ({ span: { uri, start, end }, index }));
  const last = statements.findLast(({ command }) => command.name === "ccsdesc");
  const { printer, writes } = latexClass;
  const needsNone = printer !== "printccsdesc" && printer && writes.ccs2012?.includes(CCSDESC);
  if (needsNone && !document.macros.has("printccsdesc")) {
    return prints.map(({ span }) => ({
      code: "breaks-build",
      message: `${className} has no ${PRINT}, so LaTeX stops here. Remove it: the class prints the concepts itself.`,
      span,
      repair: { title: `Remove ${PRINT}`, edits: writer.remove([span]) },
    }));
  }
  if (
    latexClass.printer !== "printccsdesc" ||
    !last ||
    prints.some(({ index }) => index > last.command.index)
  )
    return [];
  const typeset = document.isAfter("maketitle", last.command) && !last.command.call;
  const place = typeset ? ({ side: "after", span: last.span } as const) : undefined;
  return [
    {
      code: "not-printed",
      message: `${className} prints the concepts only at a ${PRINT} that comes after them. Add one.`,
      span: last.span,
      repair: {
        title: `Add ${PRINT} after the concepts`,
        edits: writer.move(
          prints.map(({ span }) => span),
          PRINT,
          place,
        ),
      },
    },
  ];
}
