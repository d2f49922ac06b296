/** The text of a document as it prints, with every tracked change accepted. */
import { printedBy, UNPRINTED } from "./characters.ts";
import { concat, styled, type Styled } from "./styled.ts";
import type { Look, Styles } from "./styles.ts";
import { child, valueOf, type Element } from "./xml.ts";

/** A paragraph's text, or the part of it between two line breaks. It is never blank. */
export interface Line extends Styled {
  readonly paragraph: Element;
  readonly pieces: readonly Piece[];
  /** The names of its style, and of those that this is based on. */
  readonly styles: readonly string[];
  readonly isHeading: boolean;
  /** Its depth in a list with Word's own bullets or numbers, from 0. */
  readonly listLevel: number | undefined;
  /** What it runs in: the body, a text box, or a frame. */
  readonly flow: Element | "body" | "frame";
}

/** What one child of a run prints. */
export interface Piece {
  readonly element: Element;
  readonly run: Element;
  readonly printed: string;
  readonly look: Look;
}

/** Nothing in these prints. A fallback repeats a text box for older programs. */
const SKIPPED = /^(?:w:del|w:moveFrom|mc:Fallback|w:rt|w:\w+Pr)$/;
const HEADING_STYLE = /^(?:heading\d|head\d|.*section(?:title|heading))$/;
/** The outline level of body text. */
const BODY_LEVEL = 9;

const isDeleted = (properties: Element | undefined): boolean =>
  !!(child(properties, "w:del") ?? child(properties, "w:moveFrom"));

function lineOf(
  paragraph: Element,
  pieces: Piece[],
  flow: Line["flow"],
  styles: Styles,
): Line | undefined {
  const content = concat(
    pieces.map(({ printed, look }) => styled(printed.replaceAll(UNPRINTED, ""), look.emphasis)),
  );
  if (!content.text.trim()) return undefined;
  const id = styles.idOfParagraph(paragraph);
  const all = [child(paragraph, "w:pPr"), ...styles.paragraphProperties(id)];
  const property = (name: string): Element | undefined =>
    all.map((it) => child(it, name)).find(Boolean);
  const numbering = property("w:numPr");
  const isListed = numbering && valueOf(numbering, "w:numId") !== "0";
  const names = styles.names(id);
  const isOutlined =
    names.some((name) => HEADING_STYLE.test(name)) ||
    Number(property("w:outlineLvl")?.attributes.val) < BODY_LEVEL;
  return {
    ...content,
    paragraph,
    pieces,
    styles: names,
    // ACM's older template bases the abstract's style on a heading's.
    isHeading: isOutlined && !names.includes("abstract"),
    listLevel: isListed ? Number(valueOf(numbering, "w:ilvl")) || 0 : undefined,
    flow: property("w:framePr") ? "frame" : flow,
  };
}

/** In reading order. A text box comes before the paragraph that it is anchored in. */
export function linesOf(body: Element, styles: Styles): Line[] {
  const lines: Line[] = [];

  function readFlow(container: Element, flow: Line["flow"]): void {
    /** The paragraph being read, and the pieces between its line breaks. */
    let open: Element | undefined;
    let segments: Piece[][] = [[]];
    /** For each field that is open: whether its code is being read, and not yet its result. */
    const fields: boolean[] = [];
    let openCodes = 0;

    function readFieldMark(type: string | undefined): void {
      if (type !== "begin" && fields.pop()) openCodes--;
      if (type === "begin") openCodes++;
      if (type !== "end") fields.push(type === "begin");
    }

    function readRun(run: Element, style: string): void {
      const look = styles.lookOf(style, child(run, "w:rPr"));
      for (const element of run.children) {
        const { name, attributes } = element;
        if (name === "w:fldChar") readFieldMark(attributes.fldCharType);
        if (look.hidden || openCodes > 0) continue;
        const printed = printedBy(element, look.font);
        if (printed) segments.at(-1)?.push({ element, run, printed, look });
        else if (name === "w:br" || name === "w:cr") segments.push([]);
        else read(element, style);
      }
    }

    function endParagraph(): void {
      for (const pieces of segments) {
        const line = open && lineOf(open, pieces, flow, styles);
        if (line) lines.push(line);
      }
      [open, segments] = [undefined, [[]]];
    }

    function readParagraph(paragraph: Element): void {
      if (open?.parent !== paragraph.parent) endParagraph();
      open = paragraph;
      const style = styles.idOfParagraph(paragraph);
      for (const element of paragraph.children) read(element, style);
      // Where the paragraph mark is deleted, the text runs on into the next paragraph.
      if (!isDeleted(child(paragraph, "w:pPr", "w:rPr"))) endParagraph();
    }

    /** `style` is that of the paragraph that the element is in, if any. */
    function read(element: Element, style?: string): void {
      const { name, children } = element;
      if (SKIPPED.test(name) || isDeleted(child(element, "w:trPr"))) return;
      if (name === "w:txbxContent") readFlow(element, element);
      else if (style === undefined && name === "w:p") readParagraph(element);
      else if (style !== undefined && (name === "w:r" || name === "m:r")) readRun(element, style);
      else for (const inner of children) read(inner, style);
    }

    for (const element of container.children) read(element);
    endParagraph();
  }

  readFlow(body, "body");
  return lines;
}
