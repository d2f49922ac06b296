import type { Schemes } from "../../../taxonomy/schemes.ts";
import { Excerpt } from "../excerpt.ts";
import type { Source } from "../source.ts";
import { nextLine } from "../text.ts";
import { literal, marginOf, removeValue, setValue } from "../yaml/edits.ts";
import { walk, type Value } from "../yaml/value.ts";
import { commentAbove } from "./holders.ts";
import { DECLARES_IN_LATEX, LatexSite } from "./latex.ts";

const OPENING = "\\begin{CCSXML}\n";
const CLOSING = "\\end{CCSXML}";

/** ACM's XML alone under a key, which the paper's template or filter does the rest with. */
export class XmlKeySite extends LatexSite {
  constructor(source: Source, value: Value, schemes: Schemes) {
    const lines = { start: nextLine(source.text, value.start), end: value.end };
    const excerpt = new Excerpt(source, lines, marginOf(source, value));
    const inner = (offset: number): number =>
      Math.min(Math.max(0, offset - OPENING.length), excerpt.text.length);
    super(
      {
        place: "metadata",
        excerpt: {
          text: `${OPENING}${excerpt.text}\n${CLOSING}`,
          span: ({ start, end }) => excerpt.span({ start: inner(start), end: inner(end) }),
          edits: () => [],
        },
        comment: commentAbove(source, value),
        replace(latex) {
          const xml = latex.slice(OPENING.length, Math.max(0, latex.indexOf(CLOSING))).trim();
          return xml ? setValue(source, value, literal(xml)) : removeValue(source, value);
        },
      },
      "acmart",
      schemes,
    );
  }
}

export function xmlKeySitesIn(source: Source, schemes: Schemes): XmlKeySite[] {
  return source.metadata
    .flatMap(walk)
    .filter(
      ({ style, text }) =>
        style === "block" &&
        text.trimStart().startsWith("<ccs2012") &&
        !DECLARES_IN_LATEX.test(text),
    )
    .slice(0, 1)
    .map((value) => new XmlKeySite(source, value, schemes));
}
