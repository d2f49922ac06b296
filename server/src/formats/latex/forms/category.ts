import { byLabels, resolve } from "../../../taxonomy/lookup.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import { lineage, type Concept } from "../../../taxonomy/taxonomy.ts";
import { namedBy } from "../../../paper/declared.ts";
import type { Span } from "../../../paper/files.ts";
import type { Choice, Entry, Written } from "../../../paper/paper.ts";
import { descriptorsIn, separateDescriptors } from "../../prose/descriptors.ts";
import { trimmed, type Cursor } from "../syntax/cursor.ts";
import { after, type Command, type Document } from "../syntax/document.ts";
import { COMMENT } from "../syntax/scan.ts";
import { escaped, spanFrom, type Form } from "./form.ts";

const MARKUP = new RegExp(`[\\\\{#~$${COMMENT}]`);

const BEFORE_LABEL = /[ \t]*(?::|-{1,3}|[–—]|(?=[A-Z]))/y;
const BEFORE_DESCRIPTORS = /[ \t]*(?::|-{1,3}|[–—])/y;
const AFTER_UNBRACED = /[\r\n[;—]|--|\\(?:\\|category|terms|keywords|section|begin|end|else|fi)/;

/** The arguments of a 1998 command, whichever order it takes them in. */
interface Parts {
  readonly code: Span;
  readonly labels: readonly Span[];
  readonly descriptors: Span | undefined;
}

/** `\category{D.3.4}{Programming Languages}{Processors}[Compilers]` */
export const CATEGORY: Form = {
  kind: "printed",
  commands: ["category"],
  separator: "\n",
  frame: ["", ""],
  entry(choice) {
    if (choice.concept.scheme === "ccs2012") return categoryOfPath(choice.concept);
    const { upper, own, descriptors } = argumentsOf(choice);
    return `\\category{${choice.concept.id}}{${upper}}{${own}}${descriptors && `[${descriptors}]`}`;
  },
  read(command, document, schemes) {
    const cursor = after(command);
    const [code, upper] = [cursor.group(), cursor.group()];
    if (!code || !upper) return undefined;
    if (!isCoded(command) && !document.isClassCommand(command)) return undefined;
    const own = cursor.group() ?? unbraced(cursor, BEFORE_LABEL);
    let descriptors = cursor.option() ?? unbraced(cursor, BEFORE_DESCRIPTORS);
    // sigchi's template adds empty groups after it, and authors fill them.
    for (let extra = 0; extra < 2 && command.source.masked[cursor.at] === "{"; extra++) {
      const group = cursor.group();
      descriptors ??= group;
    }
    const span = spanFrom(command, cursor.at);
    const parts = { code, labels: own ? [upper, own] : [upper], descriptors };
    const entry = entryOf(command, span, parts, document, schemes);
    const path = entry.concept ? undefined : asPath(entry, schemes);
    if (path) return { scheme: "ccs2012", in1998Command: true, span, entries: [path] };
    return { scheme: "ccs1998", span, entries: [entry] };
  },
};

/** Whether a `\category` starts with a 1998 code, as no other command of that name does. */
export function isCoded(command: Command): boolean {
  const code = after(command).group();
  return !!code && /^\s*[A-K]\.\w/.test(command.source.masked.slice(code.start, code.end));
}

/** What an author typed on the line as the page shows it: `\category{D.3.4}{...}: Processors`. */
function unbraced(cursor: Cursor, mark: RegExp): Span | undefined {
  const start = (mark.lastIndex = cursor.at);
  if (!mark.test(cursor.source.masked)) return undefined;
  cursor.at = mark.lastIndex;
  const text = cursor.paragraph(AFTER_UNBRACED);
  if (!text) cursor.at = start;
  return text;
}

export function argumentsOf({
  concept,
  descriptors = [],
}: Choice): Record<"upper" | "own" | "descriptors", string> {
  return {
    upper: escaped((concept.parent ?? concept).label),
    own: concept.parent ? escaped(concept.label) : "",
    descriptors: escaped(descriptors.join(", ")),
  };
}

export function entryOf(
  command: Command,
  span: Span,
  parts: Parts,
  document: Document,
  schemes: Schemes,
): Entry {
  const written = (part: Span): Written => document.written(command, trimmed(command.source, part));
  const id = written(parts.code);
  const code = id.text.replace(/(?<=\.) /g, "").replace(/^([A-K])(?=\d)/, "$1.");
  const concept = /^[a-k](?:\.|$)/i.test(code) ? resolve(schemes.ccs1998, code)[0] : undefined;
  const listed = (part: Span | undefined): Written[] => {
    if (!part) return [];
    const passage = document.passage(command, part);
    if (!MARKUP.test(passage.text)) return descriptorsIn(passage, concept);
    // Markup may reach across the commas, so the items of such a list have only its span.
    return descriptorsIn(written(part), concept).map(({ text }) => ({ text, span: part }));
  };
  const labels = parts.labels.map(written).filter(({ text }) => text);
  const last = labels.length === 2 ? listed(parts.labels[1]) : [];
  return {
    span,
    concept,
    id,
    ...separateDescriptors(concept, labels, last, listed(parts.descriptors)),
  };
}

/** Reads `\category{Security and privacy}{Systems security}{...}` as the 2012 path that it is. */
function asPath({ span, id, labels, descriptors }: Entry, { ccs2012 }: Schemes): Entry | undefined {
  if (!id || byLabels(ccs2012, [id.text])[0]?.depth !== 1) return undefined;
  const path = [id, ...labels, ...descriptors];
  return { span, concept: namedBy(ccs2012, path)[0], labels: path, descriptors: [] };
}

function categoryOfPath(concept: Concept): string {
  const [area = "", upper = "", ...rest] = lineage(concept).map(({ label }) => label);
  return `\\category{${area}}{${upper}}{${rest.at(-1) ?? ""}}`;
}
