import type { Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import type { Defect } from "../../../paper/paper.ts";
import { slice } from "../../prose/passage.ts";
import { after, type Document } from "../syntax/document.ts";
import { CCSDESC, DOUBLED_START } from "../forms/ccsdesc.ts";
import type { Statement } from "../forms/form.ts";
import { TERMS } from "../forms/terms.ts";
import { XML } from "../forms/xml.ts";
import { beforeTitlePage } from "../write/place.ts";
import type { ClassUse, LatexClass } from "./latex-class.ts";

export function acmart({ name, options, document }: ClassUse): LatexClass | undefined {
  if (!/^acmart(?![a-z])/.test(name)) return undefined;
  const forAcm = !options.has("nonacm");
  return {
    scheme: "ccs2012",
    requires: forAcm ? ["ccs2012"] : [],
    needsXml: forAcm,
    writes: { ccs2012: [XML, CCSDESC] },
    ignores: [TERMS],
    place: beforeTitlePage,
    printer: "maketitle",
    collectsAbstract: true,
    defects(statements) {
      const printed = statements.filter(({ form }) => form === CCSDESC);
      return [
        ...(printed.length > 0 ? switchedOff(document) : []),
        ...printed.flatMap(doubledStart),
      ];
    },
  };
}

/** A defect if the last `\settopmatter` that names `printccs` sets it to false. */
function switchedOff(document: Document): Defect[] {
  const settings = document.all("settopmatter").flatMap((command) => {
    const argument = after(command).group();
    if (!argument || document.isAfter("maketitle", command)) return [];
    const passage = document.passage(command, argument);
    return [...passage.text.matchAll(/printccs(?:\s*=\s*(\w+))?/g)].map(
      ({ 0: setting, 1: value, index }) => ({
        off: value === "false" && !command.doubtful,
        span: slice(passage, index, index + setting.length).span,
      }),
    );
  });
  const last = settings.at(-1);
  return last?.off ? [printingOff(last.span, [{ ...last.span, text: "printccs=true" }])] : [];
}

export function printingOff(span: Span, edits: readonly Edit[]): Defect {
  return {
    code: "not-printed",
    message:
      "printccs=false keeps the CCS concepts out of the PDF. ACM needs them in the final version.",
    span,
    repair: { title: "Set printccs=true", edits },
  };
}

function doubledStart({ span, command }: Statement): Defect[] {
  const match = DOUBLED_START.exec(command.source.masked.slice(span.start, span.end));
  if (!match?.[1]) return [];
  const start = span.start + match.index + 1;
  const edits = [{ ...span, start, end: start + 1, text: `{${match[1]}}` }];
  const title = "Put the first character in braces";
  const message = `acmart prints a label wrongly if its first two characters are the same. ${title}.`;
  return [{ code: "not-printed", message, span, repair: { title, edits } }];
}
