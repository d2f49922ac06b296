/** Changes the text of paragraphs, and keeps all else in them: bookmarks, comments, tracked changes. */
import { diffArrays } from "diff";
import type { Edit } from "../../../paper/edit.ts";
import { isText, UNPRINTED } from "../document/characters.ts";
import type { Document } from "../document/document.ts";
import type { Line } from "../document/lines.ts";
import { concat, marked, slice, unmarked, type Styled } from "../document/styled.ts";
import { child, escaped, prefixOf, sourceOf, type Element } from "../document/xml.ts";
import { opening, runs } from "./markup.ts";

/** A stretch of XML. What is inserted is whole runs; the rest is the content of an old run or wrapper. */
interface Chunk {
  readonly fate: "kept" | "deleted" | "inserted";
  readonly xml: string;
}

/** New text must not become part of a link, or of a change that somebody else made. */
const WRAPPERS = /^w:(?:ins|moveTo|hyperlink)$/;
/** Word works these out again. */
const DISPOSABLE = /^w:(?:proofErr|lastRenderedPageBreak)$/;
/** A label or a mark. Comparing smaller parts would keep stray letters of the old text. */
const TOKEN = /(?:[^;•→,.:([]|\.(?=\S))+|[^]/g;

const tokensOf = (line: Styled): string[] =>
  Array.from(line.text.matchAll(TOKEN), ({ 0: text, index }) =>
    marked(slice(line, index, index + text.length)),
  );

/** The offsets of the characters to delete, and the texts to insert by offset. */
function difference(old: Styled, text: Styled): [Set<number>, Map<number, Styled>] {
  const [deleted, inserted] = [new Set<number>(), new Map<number, Styled>()];
  let [at, place] = [0, 0];
  for (const { added, removed, value } of diffArrays(tokensOf(old), tokensOf(text))) {
    const part = concat(value.map(unmarked));
    // At the start of what it replaces, so that it is inside a comment on that.
    if (added) inserted.set(place, concat([inserted.get(place) ?? "", part]));
    else if (!removed) place = at += part.text.length;
    else for (const end = at + part.text.length; at < end; at++) deleted.add(at);
  }
  return [deleted, inserted];
}

/** Joins the neighbours that have one fate. */
function merged(chunks: readonly Chunk[]): Chunk[] {
  const result: Chunk[] = [];
  for (const chunk of chunks) {
    const last = result.at(-1);
    if (last?.fate === chunk.fate)
      result[result.length - 1] = { ...last, xml: last.xml + chunk.xml };
    else result.push(chunk);
  }
  return result;
}

export class RunEditor {
  /** What takes the place of each changed child of a run. */
  readonly #replaced = new Map<Element, Chunk[]>();
  /** The runs and wrappers that hold a change. */
  readonly #touched = new Set<Element>();
  readonly #emptied = new Set<Element>();
  #lastId: number | undefined;

  constructor(private readonly document: Document) {}

  /** Gives a line this text. */
  change(line: Line, text: Styled): void {
    const [deleted, inserted] = difference(line, text);
    const insertionAt = (offset: number): Chunk[] => {
      const part = inserted.get(offset);
      return part ? [{ fate: "inserted", xml: runs(this.document, part, line) }] : [];
    };
    let at = 0;
    for (const { element, run, printed } of line.pieces) {
      const units = isText(element) ? element.text.split("").map(escaped) : [this.#source(element)];
      const chunks = units.flatMap((xml, unit): Chunk[] => {
        // What does not print shares the fate of the character before it.
        if (printed[unit] === UNPRINTED)
          return [{ fate: deleted.has(at - 1) ? "deleted" : "kept", xml }];
        const own: Chunk = { fate: deleted.has(at) ? "deleted" : "kept", xml };
        return [...insertionAt(at++), own];
      });
      if (element === line.pieces.at(-1)?.element) chunks.push(...insertionAt(at));
      if (chunks.every(({ fate }) => fate === "kept")) continue;
      this.#replaced.set(
        element,
        merged(chunks).map((chunk) => (isText(element) ? asText(element, chunk) : chunk)),
      );
      let holder: Element | undefined = run;
      do this.#touched.add(holder);
      while ((holder = holder.parent) && WRAPPERS.test(holder.name));
    }
    if (!text.text) this.#emptied.add(line.paragraph);
  }

  /** The edits of the main part. */
  edits(): Edit[] {
    const uri = this.document.main.path;
    const texts = new Map<Element, string>();
    for (const element of this.#touched) {
      if (element.parent && this.#touched.has(element.parent)) continue;
      texts.set(
        element,
        this.#chunksOf(element).reduce((all, { xml }) => all + xml, ""),
      );
    }
    for (const paragraph of this.#emptied) {
      const { parent, children } = paragraph;
      const isGone = (it: Element): boolean =>
        it.name === "w:pPr"
          ? !/[<:](?:sectPr|ins|del|move\w+|\w+Change)\b/.test(this.#source(it))
          : DISPOSABLE.test(it.name) || texts.get(it) === "";
      // A table cell or a text box must end with a paragraph.
      const last = parent?.children.findLast(({ name }) => name === "w:p");
      if (!children.every(isGone) || (paragraph === last && parent?.name !== "w:body")) continue;
      for (const it of children) texts.delete(it);
      texts.set(paragraph, "");
    }
    return [...texts].map(([{ start, end }, text]) => ({ uri, start, end, text }));
  }

  #source(element: Element | undefined): string {
    return sourceOf(this.document.main, element);
  }

  /** Each tracked change needs an id of its own. */
  #newId(): number {
    this.#lastId ??= Array.from(this.document.main.xml.matchAll(/:id="(\d{1,9})"/g)).reduce(
      (most, [, id]) => Math.max(most, Number(id)),
      0,
    );
    return ++this.#lastId;
  }

  /** A run or a wrapper, split where text is inserted. */
  #chunksOf(element: Element): Chunk[] {
    if (DISPOSABLE.test(element.name)) return [];
    if (!this.#touched.has(element))
      return this.#replaced.get(element) ?? [{ fate: "kept", xml: this.#source(element) }];
    const properties = child(element, "w:rPr");
    const content = element.children.filter((it) => it !== properties);
    // To delete from a tracked change would erase its record, so that deletion is tracked too.
    const isTracked =
      /^w:(?:ins|moveTo)$/.test(element.parent?.name ?? "") || !!child(properties, "w:rPrChange");
    const chunks = content
      .flatMap((it) => this.#chunksOf(it))
      .filter(({ fate }) => fate !== "deleted" || isTracked);

    const head = this.document.main.xml.slice(element.start, element.children[0]?.start);
    let copies = 0;
    return merged(chunks).map(({ fate, xml }) => {
      if (fate === "inserted") return { fate, xml };
      const start = (head + this.#source(properties)).replace(/(?<=:id=")\d+/g, (id) =>
        copies > 0 ? String(this.#newId()) : id,
      );
      copies++;
      const whole = `${start}${xml}</${element.tag}>`;
      if (fate === "kept") return { fate, xml: whole };
      const mark = `${opening(this.document, "del")} w:id="${this.#newId()}" w:author="CCS Lens">`;
      return { fate: "kept", xml: `${mark}${whole}</w:del>` };
    });
  }
}

/** Puts characters of a text element into an element of their own. */
function asText({ tag, name }: Element, { fate, xml }: Chunk): Chunk {
  if (fate === "inserted") return { fate, xml };
  const own = fate === "deleted" && name === "w:t" ? `${prefixOf(tag)}delText` : tag;
  return { fate, xml: `<${own} xml:space="preserve">${xml}</${own}>` };
}
