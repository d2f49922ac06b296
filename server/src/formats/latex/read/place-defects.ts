import { spanOf } from "../../../paper/edit.ts";
import type { Defect } from "../../../paper/paper.ts";
import { CCSDESC } from "../forms/ccsdesc.ts";
import type { Statement } from "../forms/form.ts";
import { XML } from "../forms/xml.ts";
import { END_XML, unindented } from "../write/lines.ts";
import type { LatexWriter } from "../write/writer.ts";

/** One defect for all misplaced statements, because one fix moves them together. */
export function misplaced(statements: readonly Statement[], writer: LatexWriter): Defect[] {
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
  const spans = moving.map(({ span }) => span);
  const [printer, where] = [
    latexClass.printer ?? "",
    first.command.call ? "a macro" : "the abstract",
  ];
  const title = `Move the concepts ${broken ? `out of ${where}` : `before \\${printer}`}`;
  const message = broken
    ? `LaTeX makes no PDF with CCSXML inside ${where}. Move the block out.`
    : `The concepts are printed at \\${printer}, and these come after it. Move them up.`;
  const repair = { title, edits: writer.move(spans, block) };
  return [{ code: broken ? "breaks-build" : "not-printed", message, span: first.span, repair }];
}

/** A `\printccsdesc` that the class lacks, or needs and does not get. */
export function printing(
  statements: readonly Statement[],
  writer: LatexWriter,
  className: string,
): Defect[] {
  const { document, latexClass } = writer;
  const { printer, printCommand = "printccsdesc", writes } = latexClass;
  const [prints, print] = [document.all(printCommand), `\\${printCommand}`];
  const last = statements.findLast(({ command }) => command.name === "ccsdesc");
  const needsNone = printer && writes.ccs2012?.includes(CCSDESC);
  if (needsNone && !document.macros.has("printccsdesc")) {
    return prints.map(spanOf).map((span) => ({
      code: "breaks-build",
      message: `${className} has no ${print}, so LaTeX stops here. Remove it: the class prints the concepts itself.`,
      span,
      repair: { title: `Remove ${print}`, edits: writer.remove([span]) },
    }));
  }
  if (!latexClass.printCommand || !last || prints.some(({ index }) => index > last.command.index))
    return [];
  const typeset = document.isAfter("maketitle", last.command) && !last.command.call;
  const place = typeset ? ({ side: "after", span: last.span } as const) : undefined;
  return [
    {
      code: "not-printed",
      message: `${className} prints the concepts only at a ${print} that comes after them. Add one.`,
      span: last.span,
      repair: {
        title: `Add ${print} after the concepts`,
        edits: writer.move(prints.map(spanOf), print, place),
      },
    },
  ];
}
