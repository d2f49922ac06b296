import type { Schemes } from "../../../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../../../taxonomy/taxonomy.ts";
import { applyEdits, type Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import { readFragment, type Fragment } from "../../latex/fragment.ts";
import type { Change, Choice, Declaration, Defect, Entry, Written } from "../../../paper/paper.ts";
import type { Excerpt } from "../excerpt.ts";
import type { Site } from "./site.ts";

export const DECLARES_IN_LATEX = /\\ccsdesc|\\begin\{CCSXML\}|\\category\s?\{[A-Z]|\\terms\b/;

/** Raw LaTeX, and what holds it: a YAML value, a block of the text, or a file of its own. */
export interface Holder {
  readonly place: "metadata" | "body" | "file";
  /** The key that it stands under, in metadata. */
  readonly key?: string;
  readonly excerpt: Pick<Excerpt, "text" | "span" | "edits">;
  /** What LaTeX gets, if that is not the excerpt's text. It has the same length. */
  readonly latex?: string;
  readonly defects?: readonly Defect[];
  /** Gives the holder new LaTeX as a whole, or undefined if edits to its lines will do. */
  readonly replace?: (latex: string) => Edit[] | undefined;
  /** Writes comments above it. Set where pandoc would print a `%` comment as text. */
  readonly comment?: (lines: readonly string[]) => Edit[];
}

/** Concepts in raw LaTeX, which the LaTeX reader reads and writes. */
export class LatexSite implements Site {
  readonly kind = "latex";
  readonly takes = SCHEMES;
  readonly span: Span;
  readonly declarations: readonly Declaration[];
  readonly defects: readonly Defect[];
  readonly keywords: readonly string[];
  readonly #latex: string;
  readonly #fragment: Fragment;
  /** The fragment's own entry for each of ours. */
  readonly #inner = new Map<Entry, Entry>();

  /** With no class, the commands tell which is meant. */
  constructor(
    readonly holder: Holder,
    className: string | undefined,
    schemes: Schemes,
  ) {
    const { excerpt, latex = excerpt.text, defects } = holder;
    const likely = /\\ccsdesc|CCSXML/.test(latex)
      ? latex.includes("\\printccsdesc")
        ? "sig-alternate-05-2015"
        : "acmart"
      : "sig-alternate";
    this.span = excerpt.span({ start: 0, end: latex.length });
    this.#latex = latex;
    this.#fragment = readFragment(this.span.uri, latex, schemes, className ?? likely);
    this.keywords = this.#fragment.keywords;
    this.declarations = this.#fragment.declarations.map((declaration) => ({
      ...declaration,
      span: excerpt.span(declaration.span),
      entries: declaration.entries.map((entry) => this.#outer(entry)),
    }));
    this.defects = [
      ...(defects ?? []),
      ...this.#fragment.defects.map(({ span, repair, ...defect }) => ({
        ...defect,
        span: excerpt.span(span),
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
      remove: remove && this.#inner.get(remove),
    }));
    return this.#edits(this.#fragment.revise(inner));
  }

  #edits(edits: readonly Edit[]): Edit[] {
    const { excerpt, replace, comment } = this.holder;
    const notes = comment ? edits.filter(isNewComment) : [];
    const lines = notes.flatMap(({ text }) => text.match(/(?<=^%[% ]{0,8})[^%\s].*/gm) ?? []);
    const rest = edits.filter((edit) => !notes.includes(edit));
    if (rest.length === 0) return [];
    return [
      ...(comment?.(lines) ?? []),
      ...(replace?.(applyEdits(this.#latex, rest)) ?? excerpt.edits(rest)),
    ];
  }

  #outer(inner: Entry): Entry {
    const { id, weight, labels, descriptors } = inner;
    const moved = ({ text, span }: Written): Written => ({
      text,
      span: this.holder.excerpt.span(span),
    });
    const entry = {
      ...inner,
      span: this.holder.excerpt.span(inner.span),
      labels: labels.map(moved),
      descriptors: descriptors.map(moved),
      ...(id && { id: moved(id) }),
      ...(weight && { weight: moved(weight) }),
    };
    this.#inner.set(entry, inner);
    return entry;
  }
}

/** The LaTeX writer saves what an edit would delete as `%` lines above it. */
function isNewComment({ start, end, text }: Edit): boolean {
  return start === end && /^(?:%.*\r?\n)+$/.test(text);
}
