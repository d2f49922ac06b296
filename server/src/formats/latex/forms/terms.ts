import { byLabels } from "../../../taxonomy/lookup.ts";
import { after } from "../syntax/document.ts";
import { spanFrom, type Form } from "./form.ts";

const BETWEEN_TERMS = /(?<!\\)[,;]|\.(?=\s|$)|\\?\band\b/g;

function termsIn(frame: Form["frame"]): Form {
  return {
    kind: "printed",
    commands: ["terms"],
    separator: ", ",
    frame,
    entry: ({ concept }) => concept.label,
    read(command, document, { terms }) {
      const cursor = after(command);
      const list = document.isClassCommand(command) && (cursor.group() ?? cursor.paragraph());
      if (!list) return undefined;
      const entries = document.list(command, list, BETWEEN_TERMS).map((term) => ({
        span: term.span,
        concept: byLabels(terms, [term.text])[0],
        labels: [term],
        descriptors: [],
      }));
      return { scheme: "terms", span: spanFrom(command, cursor.at), entries };
    },
  };
}

/** `\terms{Design, Theory}` */
export const TERMS = termsIn(["\\terms{", "}"]);

/** `\terms` as a heading, over a paragraph of terms. */
export const HEADED_TERMS = termsIn(["\\terms\n", "\n"]);
