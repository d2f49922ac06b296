import { conceptDesc } from "../../../paper/ccsxml.ts";
import { namedBy } from "../../../paper/declared.ts";
import { DEFAULT_WEIGHT, type Choice } from "../../../paper/paper.ts";
import { trimmed } from "../syntax/cursor.ts";
import { after } from "../syntax/document.ts";
import { spanFrom, type Form } from "./form.ts";

/** The tilde that belongs between labels, and the arrows that authors write in its place. */
export const BETWEEN_LABELS =
  /(?<!\\)~|→|->|-&gt;|---|\$\s?\\(?:rightarrow|to)\s?\$|\\(?:text)?rightarrow\b|\\textasciitilde\b/g;

/** acmart compares a leaf's first two characters, and loses both if they match, as in "III-V". */
export const DOUBLED_START = /~(\w)(?=\1)/;

function ccsdescOf(description: (choice: Choice) => string): Form {
  return {
    kind: "printed",
    commands: ["ccsdesc"],
    separator: "\n",
    frame: ["", ""],
    entry: (choice) => `\\ccsdesc[${choice.weight ?? DEFAULT_WEIGHT}]{${description(choice)}}`,
    read(command, document, { ccs2012 }) {
      const cursor = after(command);
      const option = cursor.option();
      const argument = cursor.group();
      if (!argument) return undefined;
      const span = spanFrom(command, cursor.at);
      const labels = document.list(command, argument, BETWEEN_LABELS);
      const [concept] = namedBy(ccs2012, labels);
      const weight = option && document.written(command, trimmed(command.source, option));
      const entry = { span, concept, labels, descriptors: [], ...(weight && { weight }) };
      return { scheme: "ccs2012", span, entries: [entry] };
    },
  };
}

/** `\ccsdesc[500]{Area~Leaf}` */
export const CCSDESC = ccsdescOf(({ concept }) =>
  conceptDesc(concept).replace(DOUBLED_START, "~{$1}"),
);

/** The same, for the classes before acmart, whose parser fails without a tilde. */
export const OLD_CCSDESC = ccsdescOf(
  ({ concept }) => conceptDesc(concept) + (concept.parent ? "" : "~"),
);
