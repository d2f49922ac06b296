import { spanFrom, type Form } from "../forms/form.ts";
import { codeOf, readFreeText } from "../forms/free-text.ts";
import { afterKeywords } from "../write/place.ts";
import type { ClassUse, LatexClass } from "./latex-class.ts";

/** The journal extends the 1998 scheme with areas of its own. They are allowed, but are not concepts. */
const OWN_AREA = /^[L-Z]/;

const CATEGORY_LIST: Form = {
  kind: "printed",
  commands: ["begin{category}"],
  separator: ", ",
  frame: ["\\begin{category}\n", "\n\\end{category}"],
  entry: codeOf,
  read(command, document, schemes) {
    const closer = document.closerOf(command);
    if (!closer) return undefined;
    const list = { uri: command.uri, start: command.end, end: closer.start };
    const { scheme, entries } = readFreeText(command, list, "ccs1998", document, schemes);
    return {
      scheme,
      span: spanFrom(command, closer.end),
      entries: entries.filter(({ id }) => !OWN_AREA.test(id?.text ?? "")),
    };
  },
};

/** The Journal of Universal Computer Science: a package, on top of article. */
export function jucs({ document }: ClassUse): LatexClass | undefined {
  if (!document.packages.has("jucs2e")) return undefined;
  return {
    scheme: "ccs1998",
    requires: ["ccs1998"],
    writes: { ccs1998: [CATEGORY_LIST] },
    place: afterKeywords,
  };
}
