/** Carries a change of the view into the file. */
import { diffArrays } from "diff";
import { InputError } from "../../../input-error.ts";
import { applyEdits, disjoint, type Edit } from "../../../paper/edit.ts";
import { COMMENTS_HEADING, openDocument, type Document } from "../document/document.ts";
import type { Line } from "../document/lines.ts";
import { styled, unmarked, type Styled } from "../document/styled.ts";
import type { Element } from "../document/xml.ts";
import { frontMatterOf, leadIn } from "../read/front-matter.ts";
import { commentsParts } from "./comments.ts";
import { layoutOf } from "./layout.ts";
import { paragraph } from "./markup.ts";
import { RunEditor } from "./runs.ts";

/** Lines that give way to others. `previous` is the line before them. */
interface Hunk {
  readonly previous: Line | undefined;
  readonly removed: Line[];
  readonly added: Styled[];
}

function hunksOf({ lines, view }: Document, text: string): Hunk[] {
  const old = lines.map(({ start, end }) => view.slice(start, end));
  const hunks: Hunk[] = [{ previous: undefined, removed: [], added: [] }];
  let at = 0;
  for (const { added, removed, value } of diffArrays(old, text.split("\n").filter(Boolean))) {
    if (added) hunks.at(-1)?.added.push(...value.map(unmarked));
    else if (removed) hunks.at(-1)?.removed.push(...lines.slice(at, (at += value.length)));
    else hunks.push({ previous: lines[(at += value.length) - 1], removed: [], added: [] });
  }
  return hunks;
}

/** A new paragraph stays outside a content control that ends with this one. */
function endOf(element: Element): number {
  const { parent } = element;
  const endsControl = parent?.name === "w:sdtContent" && parent.children.at(-1) === element;
  return endsControl && parent.parent?.parent?.name !== "w:tr"
    ? endOf(parent.parent ?? parent)
    : element.end;
}

function bodyEdits(document: Document, text: string): Edit[] {
  const editor = new RunEditor(document);
  const layout = layoutOf(document, frontMatterOf(document.lines));
  const insertions: Edit[] = [];
  for (const { previous, removed, added } of hunksOf(document, text)) {
    const spare = new Set(removed);
    let [last, next] = [previous, 0];
    for (const line of added) {
      // A heading takes a heading's paragraph, and a nested list that becomes one line its first.
      const old = removed.find(
        (it, at) =>
          at >= next &&
          (at === 0 || !it.listLevel || removed.length === added.length) &&
          !leadIn(it) === !leadIn(line),
      );
      if (old) {
        editor.change(old, line);
        spare.delete(old);
        [last, next] = [old, removed.indexOf(old) + 1];
      } else if (last) {
        const isHeading = leadIn(line)?.end === line.text.length;
        const xml = paragraph(document, line, (isHeading && layout.heading) || layout.text);
        const end = endOf(last.paragraph);
        insertions.push({ uri: document.main.path, start: end, end, text: xml });
      }
    }
    for (const line of spare) editor.change(line, styled(""));
  }
  return disjoint([...editor.edits(), ...insertions]);
}

/** As `BinaryReader.rewrite`. The new file is read back, and must have exactly the wanted view. */
export async function rewrite(
  bytes: Uint8Array,
  before: string,
  after: string,
): Promise<Uint8Array | undefined> {
  const document = await openDocument(bytes);
  if (document.view !== before) return undefined;
  if (after === before) return bytes;
  const split = after.indexOf(COMMENTS_HEADING);
  const [text, comments] = [
    after.slice(0, split),
    after.slice(split + COMMENTS_HEADING.length, -1),
  ];

  const parts = new Map(
    comments === document.comments ? [] : await commentsParts(document, comments),
  );
  const edits = bodyEdits(document, text);
  if (edits.length > 0) parts.set(document.main.path, applyEdits(document.main.xml, edits));
  const result = await document.zip.withParts(parts);
  if ((await openDocument(result)).view !== after)
    throw new InputError(
      "The layout of this Word file does not allow it. Make the change in Word.",
    );
  return result;
}
