import { InputError } from "../../input-error.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { SCHEMES } from "../../taxonomy/taxonomy.ts";
import type { Span } from "../../paper/files.ts";
import type { Declaration, Paper } from "../../paper/paper.ts";
import type { BinaryContext } from "../format.ts";
import { schemeOfProse } from "../prose/prose.ts";
import { splitKeywords } from "../prose/keywords.ts";
import { printedEntries, withSymbols } from "./concepts.ts";
import { frontMatterOf } from "./front-matter.ts";
import { hasRunningText, isPortraitPage } from "./is-paper.ts";
import { dialectOf } from "./layout.ts";
import { UNKNOWN_SIGN } from "./ligatures.ts";
import { linesOf, lineNumbersOf, type Line } from "./lines.ts";
import type { FirstPages } from "./pages.ts";
import { concat, mostCommon, slice } from "./styled-text.ts";
import { Spelling } from "./spelling.ts";
import { withWeights } from "./weights.ts";

/** A scan may have a stamp or a page number as text, but not this many letters. */
const MIN_CHARACTERS = 40;
/** Enough for about sixty concepts. */
const MAX_LIST_LENGTH = 3000;
const HEADING = /^\d(?:\.\d)*\.? (\p{Lu}[^.]{2,80})$/u;

export async function read(uri: string, bytes: Uint8Array, context: BinaryContext): Promise<Paper> {
  return readPages(uri, await context.pdfPages(bytes), context.schemes);
}

/**
 * Reads a PDF's front matter. Its spans point into the text that `sources` gives for it: the title,
 * the abstract and each printed list, a line each. Throws an `InputError` if there is no text to read.
 */
export function readPages(uri: string, pdf: FirstPages, schemes: Schemes): Paper {
  const { pages, pageCount } = pdf;
  const lines = pages.flatMap(linesOf);
  const allText = lines.map(({ text }) => text).join("\n");
  if (isPortraitPage(pdf)) refuseUnreadable(allText);

  const parts = frontMatterOf(lines);
  const spelling = new Spelling(lines, schemes.ccs2012);
  const textOf = (part: Line[] = []): string =>
    spelling
      .join(part)
      .text.replace(new RegExp(` ?${UNKNOWN_SIGN}`, "g"), "")
      .trim();
  const [title, abstract] = [textOf(parts.title), textOf(parts.abstract)];

  let source = "";
  const append = (line: string): Span => {
    const start = source.length;
    source += `${line}\n`;
    return { uri, start, end: start + line.length };
  };
  const anchor = append(title || "Untitled");
  append(abstract);
  const textFonts = [lines, parts.abstract ?? []].flatMap(
    (part) => mostCommon(concat(part).fonts) ?? [],
  );
  const declarations = SCHEMES.flatMap((topic): Declaration[] => {
    const joined = spelling.join(parts[topic] ?? []);
    const list = withSymbols(slice(joined, 0, MAX_LIST_LENGTH), schemes.ccs2012);
    if (!list.text) return [];
    const scheme = schemeOfProse(list.text, topic);
    const span = append(list.text);
    const read = printedEntries(scheme, { text: list.text, span }, schemes);
    const entries = scheme === "ccs2012" ? withWeights(read, list, span.start, textFonts) : read;
    return [{ scheme, form: "printed", span, entries }];
  });

  const bodySize = parts.abstract?.[0]?.size ?? 0;
  return {
    uri,
    class: "pdf",
    inexactText: true,
    templateUnknown: true,
    isPaper:
      declarations.length > 0 || (isPortraitPage(pdf) && !!abstract) || hasRunningText(pdf, lines),
    draft: lineNumbersOf(pages[0] ?? []).size > 0 || /^Anonymous Author/im.test(allText),
    title,
    abstract,
    keywords: splitKeywords(textOf(parts.keywords)),
    headings: lines.flatMap(({ text, size }) => (size > bodySize && HEADING.exec(text)?.[1]) || []),
    dialect: dialectOf(allText, pageCount, declarations),
    declarations,
    defects: [],
    anchor,
    silenced: [],
    sources: new Map([[uri, source]]),
    unread: [],
  };
}

function refuseUnreadable(text: string): void {
  const characters = text.replace(/\s/g, "").length;
  if (characters < MIN_CHARACTERS) {
    throw new InputError(
      "The PDF has no text: it looks scanned. Run OCR on it, or give the paper's source.",
    );
  }
  if (text.replace(/\P{L}/gu, "").length < characters / 3) {
    throw new InputError(
      "The PDF's fonts do not say which letters they draw. Run OCR on it, or give the paper's source.",
    );
  }
}
