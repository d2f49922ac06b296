import { InputError } from "../../../input-error.ts";
import { memoizeWeakly } from "../../../memoize.ts";
import { linesOf, type Line } from "./lines.ts";
import { openPackage, relationshipsOf, targetOf, type Package } from "./package.ts";
import { marked } from "./styled.ts";
import { Styles } from "./styles.ts";
import { child, type Part } from "./xml.ts";

export interface Document {
  readonly zip: Package;
  readonly main: Part;
  /** The core properties, if the file has any. */
  readonly core: Part | undefined;
  readonly styles: Styles;
  readonly lines: readonly PlacedLine[];
  /** The Comments property, where ACM looks for the XML. */
  readonly comments: string;
  /**
   * The document as text: its lines with their emphasis marked, and then the Comments property.
   * Spans, edits and diffs refer to it, as they do to the source of any other paper.
   */
  readonly view: string;
}

/** A line, and where it stands in the view. */
export interface PlacedLine extends Line {
  readonly start: number;
  readonly end: number;
}

/** In the view, this comes after the last line. No other line there is blank. */
export const COMMENTS_HEADING = "\n\nComments property:\n";

/** An edit reads the same bytes several times. */
export const openDocument = memoizeWeakly(async (bytes: Uint8Array): Promise<Document> => {
  const zip = await openPackage(bytes);
  const relationships = await zip.part(relationshipsOf(""));
  const main = await zip.part(targetOf(relationships, "officeDocument") ?? "word/document.xml");
  const body = child(main?.root, "w:body");
  if (!main || !body) throw new InputError("It is a zip file that holds no Word document.");
  const stylesPath = targetOf(await zip.part(relationshipsOf(main.path)), "styles");
  const styles = new Styles(await zip.part(stylesPath ?? "word/styles.xml"));
  const core = await zip.part(targetOf(relationships, "core-properties") ?? "docProps/core.xml");
  // Word writes a carriage return in a property as `_x000d_`.
  const comments = (child(core?.root, "dc:description")?.text ?? "").replace(
    /(?:_x000d_|\r)+\n?|_x000a_/gi,
    "\n",
  );

  let text = "";
  const lines = linesOf(body, styles).map((line) => {
    if (text) text += "\n";
    const start = text.length;
    text += marked(line);
    return { ...line, start, end: text.length };
  });
  const view = `${text}${COMMENTS_HEADING}${comments}\n`;
  return { zip, main, core, styles, lines, comments, view };
});
