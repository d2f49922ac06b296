import type { Schemes } from "../../../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import { readFragment, type Fragment } from "../../latex/fragment.ts";
import type { Change, Choice, Declaration, Defect, Entry, Written } from "../../../paper/paper.ts";
import type { Range } from "../text.ts";
import type { Site } from "./site.ts";

export const DECLARES_IN_LATEX =
  /\\ccsdesc|\\begin\{CCSXML\}|\\category\s?\{[A-Z]|\\terms\b|\\(?:CCS|CR)cat/;

/** Raw LaTeX in a YAML value, in a block of the text, or in a file of its own. */
export interface RawLatex {
  /** `xml` is a YAML value that holds ACM's XML and nothing else. */
  readonly place: "metadata" | "xml" | "body" | "file";
  /** The YAML key that it stands under. */
  readonly key?: string;
  readonly text: string;
  readonly defects?: readonly Defect[];
  /** Maps a range of `text` to the file. */
  span(range: Range): Span;
  /** Maps edits of `text` to edits of the file. */
  write(edits: readonly Edit[]): Edit[];
}

/** Concepts in raw LaTeX, which the LaTeX reader reads and writes. */
export class LatexSite implements Site {
  readonly kind: Site["kind"];
  readonly schemes = SCHEMES;
  readonly span: Span;
  readonly declarations: readonly Declaration[];
  readonly defects: readonly Defect[];
  readonly keywords: readonly string[];
  readonly #fragment: Fragment;
  /** The fragment's entry for each of the paper's entries. */
  readonly #fragmentEntries = new Map<Entry, Entry>();

  constructor(
    readonly latex: RawLatex,
    className: string | undefined,
    schemes: Schemes,
  ) {
    const { text, place, defects = [] } = latex;
    const name = place === "xml" ? "acmart" : (className ?? likelyClass(text));
    this.kind = place === "xml" ? "xml" : "latex";
    this.span = latex.span({ start: 0, end: text.length });
    this.#fragment = readFragment(this.span.uri, text, schemes, name);
    this.keywords = this.#fragment.keywords;
    this.declarations = this.#fragment.declarations.map((declaration) => ({
      ...declaration,
      span: latex.span(declaration.span),
      entries: declaration.entries.map((entry) => this.#inFile(entry)),
    }));
    this.defects = [
      ...defects,
      ...this.#fragment.defects.map(({ span, repair, ...defect }) => ({
        ...defect,
        span: latex.span(span),
        ...(repair && { repair: { ...repair, edits: this.#edits(repair.edits) } }),
      })),
    ];
  }

  declare(schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[] {
    return this.#edits(this.#fragment.declare(schemes, choices));
  }

  revise(changes: readonly Change[]): Edit[] {
    const inner = changes.map(({ remove, add }) => ({
      add,
      remove: remove && this.#fragmentEntries.get(remove),
    }));
    return this.#edits(this.#fragment.revise(inner));
  }

  #edits(edits: readonly Edit[]): Edit[] {
    return edits.length > 0 ? this.latex.write(edits) : [];
  }

  #inFile(inner: Entry): Entry {
    const { id, weight, labels, descriptors } = inner;
    const moved = (it: Written): Written => ({ ...it, span: this.latex.span(it.span) });
    const entry = {
      ...inner,
      span: this.latex.span(inner.span),
      labels: labels.map(moved),
      descriptors: descriptors.map(moved),
      ...(id && { id: moved(id) }),
      ...(weight && { weight: moved(weight) }),
    };
    this.#fragmentEntries.set(entry, inner);
    return entry;
  }
}

function likelyClass(latex: string): string {
  if (latex.includes("\\CRcat")) return "acmsiggraph";
  if (latex.includes("\\CCScat")) return latex.includes("\\CCScatlist") ? "vgtc" : "egpubl";
  if (!/\\ccsdesc|CCSXML/.test(latex)) return "sig-alternate";
  return latex.includes("\\printccsdesc") ? "sig-alternate-05-2015" : "acmart";
}
