import { addToGroup } from "../../../groups.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../../../taxonomy/taxonomy.ts";
import { byPlace, disjoint, holds, spanOf, type Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import type { Change, Choice, Writer } from "../../../paper/paper.ts";
import type { LatexClass } from "../classes/latex-class.ts";
import type { Document } from "../syntax/document.ts";
import { write, type Form, type Statement } from "../forms/form.ts";
import { LEADS } from "../forms/lead.ts";
import { XML } from "../forms/xml.ts";
import { keepingComments } from "./comments.ts";
import { insertAfter, insertBefore, removeLines, replaceLines } from "./lines.ts";
import { choicesAfter, needsId } from "./optional-xml.ts";
import type { Place } from "./place.ts";
import { reviseStatements } from "./revise.ts";

export class LatexWriter implements Writer {
  constructor(
    readonly document: Document,
    readonly latexClass: LatexClass,
    readonly statements: readonly Statement[],
    private readonly schemes: Schemes,
  ) {}

  declare(schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[] {
    const old = this.statements.filter(({ scheme }) => schemes.includes(scheme));
    return this.#finished(this.#rewrite(old, choices, schemes.includes("ccs2012")));
  }

  revise(changes: readonly Change[]): Edit[] {
    const added = changes.flatMap(({ add }) => add ?? []);
    const gainsXml = !this.#hasXml && this.#needsOptionalXml(added);
    const whole = gainsXml && choicesAfter(this.statements, changes);
    if (whole) return this.declare(["ccs2012"], whole);
    const { edits, emptied, unplaced } = reviseStatements(this.statements, changes, this.document);
    return this.#finished([...edits, ...this.#rewrite(emptied, unplaced, false)]);
  }

  #finished(edits: readonly Edit[]): Edit[] {
    return keepingComments(disjoint(edits), this.statements, this.document).sort(byPlace);
  }

  /** Whether the class would not print the statement, or would fail on XML in its place. */
  isMisplaced({ command, form }: Statement, holdsXml: boolean): boolean {
    const { printer, collectsAbstract } = this.latexClass;
    // Plain text prints wherever it is.
    const mustComeFirst = printer && (holdsXml || form.commands !== LEADS);
    if (mustComeFirst && this.document.isAfter(printer, command)) return true;
    return (
      holdsXml && (!!command.call || (!!collectsAbstract && this.document.isInAbstract(command)))
    );
  }

  /** Puts lines where the class wants a new declaration, or at the end of a text with no class. */
  #insert(block: string, place = this.latexClass.place(this.document)): Edit {
    const { uri, text } = this.document.root;
    const end = text.trimEnd().length;
    const { side, span } = place ?? { side: "after", span: { uri, start: end, end } };
    return (side === "before" ? insertBefore : insertAfter)(this.#text(span), span, block);
  }

  /** Takes these stretches out, and puts the block in. */
  move(spans: readonly Span[], block: string, place?: Place): Edit[] {
    return disjoint([...this.remove(spans), this.#insert(block, place)]);
  }

  remove(spans: readonly Span[]): Edit[] {
    return this.#merged(spans).map((span) => removeLines(this.#text(span), span));
  }

  /** Writes the choices in the place of the old statements. */
  #rewrite(
    old: readonly Statement[],
    choices: readonly Choice[],
    replacesAll2012: boolean,
  ): Edit[] {
    const groups = SCHEMES.map((scheme) => ({
      scheme,
      choices: choices.filter(({ concept }) => concept.scheme === scheme),
    })).filter((group) => group.choices.length > 0 && this.latexClass.writes[group.scheme]);
    const { printCommand } = this.latexClass;
    const prints = this.document.all(printCommand ?? "printccsdesc").filter(({ call }) => !call);
    const printing = printCommand !== undefined && groups[0]?.scheme === "ccs2012";
    // A `\printccsdesc` that the author has placed stays, if it comes after the concepts.
    const last = old.findLast(({ scheme }) => scheme === "ccs2012")?.command.index ?? Infinity;
    const keepsPrint = printing && prints.some(({ index }) => index > last);
    const stale = replacesAll2012 && !keepsPrint ? prints : [];
    const spans = this.#merged([...old.map(({ span }) => span), ...stale.map(spanOf)]);

    const blocks = new Map<Span | undefined, string[]>();
    let target: Span | undefined;
    for (const { scheme, choices } of groups) {
      const xml = scheme === "ccs2012" && this.#needsOptionalXml(choices) ? [XML] : [];
      const forms = [...xml, ...(this.latexClass.writes[scheme] ?? [])];
      const usable = old.filter((it) => this.#canBeReplaced(it, forms));
      const replaced =
        usable.find((it) => it.scheme === scheme) ?? (target ? undefined : usable[0]);
      if (replaced) target = spans.find((span) => holds(span, replaced.span));
      for (const form of forms) addToGroup(blocks, target, write(form, choices));
      if (printing && !keepsPrint && scheme === "ccs2012")
        addToGroup(blocks, target, `\\${printCommand}`);
    }
    const joined = (parts: readonly string[]): string =>
      parts.join("\n\n").replaceAll("\n\n\n", "\n\n");
    const edits = spans.map((span) => {
      const parts = blocks.get(span);
      return parts
        ? replaceLines(this.#text(span), span, joined(parts))
        : removeLines(this.#text(span), span);
    });
    const fresh = blocks.get(undefined);
    if (!fresh) return edits;
    return [...edits, this.#insert(joined(fresh), this.#placeNextTo(groups[0]?.scheme, old))];
  }

  /** Whether these forms would work in the place of a statement. */
  #canBeReplaced(statement: Statement, forms: readonly Form[]): boolean {
    const { form, command } = statement;
    const holdsXml = forms.includes(XML);
    if (this.isMisplaced(statement, holdsXml) || (holdsXml && form !== XML && command.braced))
      return false;
    return forms[0]?.commands !== LEADS || !this.document.isInPreamble(command);
  }

  #needsOptionalXml(choices: readonly Choice[]): boolean {
    if (!this.latexClass.optionalXml) return false;
    return this.#hasXml || choices.some((it) => needsId(it, this.schemes.ccs2012));
  }

  get #hasXml(): boolean {
    return this.statements.some(({ form }) => form === XML);
  }

  /** General Terms follow the categories. */
  #placeNextTo(scheme: AcmScheme | undefined, old: readonly Statement[]): Place | undefined {
    const staying = this.statements.filter(
      (it) => !old.includes(it) && !it.command.call && !this.isMisplaced(it, false),
    );
    const categories = staying.findLast((it) => it.scheme === "ccs1998");
    const terms = staying.find((it) => it.scheme === "terms");
    if (scheme === "terms" && categories) return { side: "after", span: categories.span };
    return scheme === "ccs1998" && terms ? { side: "before", span: terms.span } : undefined;
  }

  /** Joins the spans that have only white space between them, so that no blank lines are left. */
  #merged(spans: readonly Span[]): Span[] {
    const merged: Span[] = [];
    for (const span of spans.toSorted(byPlace)) {
      const last = merged.at(-1);
      if (last?.uri === span.uri && this.#text(span).slice(last.end, span.start).trim() === "") {
        merged[merged.length - 1] = { ...last, end: Math.max(last.end, span.end) };
      } else {
        merged.push(span);
      }
    }
    return merged;
  }

  #text({ uri }: Span): string {
    return this.document.textOf(uri);
  }
}
