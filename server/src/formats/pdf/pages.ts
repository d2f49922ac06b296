import { getResolvedPDFJS, type getDocumentProxy } from "unpdf";
import { InputError } from "../../input-error.ts";

/** A longer file is a volume of proceedings, not a paper. */
const MAX_PAGES = 2000;
/** The front matter ends within this many pages, even after a library's cover sheet and a long list of authors. */
const PAGES_READ = 3;
/** A dense page has about 8,000. */
const MAX_CHARACTERS = 100_000;

/** Text in one font. Lengths are in points, and `y` is the baseline, counted from the bottom. */
export interface Run {
  readonly text: string;
  readonly font: string;
  readonly size: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export interface FirstPages {
  readonly pageCount: number;
  /** Of the first page. */
  readonly width: number;
  readonly height: number;
  /** Each page's horizontal text in drawing order, which for Word and TeX is reading order. */
  readonly pages: readonly (readonly Run[])[];
}

/** The port by which a host runs `firstPages` under limits. It throws an `InputError` for a bad PDF. */
export type PdfPages = (bytes: Uint8Array, signal?: AbortSignal) => Promise<FirstPages>;

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type TextContent = Awaited<ReturnType<Awaited<ReturnType<Pdf["getPage"]>>["getTextContent"]>>;

/** A small file can keep pdf.js busy without end, so run this where it can be stopped. */
export async function firstPages(bytes: Uint8Array): Promise<FirstPages> {
  const { getDocument } = await getResolvedPDFJS();
  // pdf.js detaches the buffer, so it gets a copy. Without URLs for fonts and character maps
  // it loads nothing, and at verbosity 0 it prints nothing.
  const task = getDocument({
    data: new Uint8Array(bytes),
    verbosity: 0,
    isEvalSupported: false,
    disableFontFace: true,
    useSystemFonts: true,
    useWorkerFetch: false,
  });
  try {
    return await pagesOf(await task.promise);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(causeOf(error, bytes));
  } finally {
    await task.destroy();
  }
}

async function pagesOf(pdf: Pdf): Promise<FirstPages> {
  const pageCount = pdf.numPages;
  if (pageCount > MAX_PAGES) {
    throw new InputError(`The PDF has ${pageCount} pages, and the limit is ${MAX_PAGES}.`);
  }
  const pages: Run[][] = [];
  for (let page = 1; page <= Math.min(pageCount, PAGES_READ); page++) {
    pages.push(await textOf(pdf, page));
  }
  const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
  return { pageCount, pages, width, height };
}

async function textOf(pdf: Pdf, page: number): Promise<Run[]> {
  const stream = (await pdf.getPage(page)).streamTextContent() as ReadableStream<TextContent>;
  const runs: Run[] = [];
  let drawn = 0;
  for await (const chunk of stream.values({ preventCancel: true })) {
    drawn += chunk.items.reduce((sum, item) => sum + 1 + ("str" in item ? item.str.length : 0), 0);
    if (drawn > MAX_CHARACTERS) break;
    runs.push(...runsOf(chunk));
  }
  if (drawn <= MAX_CHARACTERS) return runs;
  const error = new InputError(
    `Page ${page} of the PDF has more than the limit of ${MAX_CHARACTERS} characters.`,
  );
  // pdf.js stops only if the reason is an error.
  await stream.cancel(error);
  throw error;
}

function runsOf({ items }: TextContent): Run[] {
  return items.flatMap((item) => {
    if (!("str" in item) || !item.str.trim()) return [];
    // The horizontal scale is not the size: TeX stretches fonts to justify lines.
    const [across = 0, rise = 0, , size = 0, x = 0, y = 0] = item.transform as number[];
    // Rotated text is a watermark, or a preprint server's stamp.
    if (Math.abs(rise) > Math.abs(across) / 10) return [];
    return { text: item.str, font: item.fontName, size: Math.abs(size), x, y, width: item.width };
  });
}

function causeOf(error: unknown, bytes: Uint8Array): string {
  if (error instanceof Error && error.name === "PasswordException") {
    return "The PDF is encrypted and needs a password. Ask for a copy without one.";
  }
  if (bytes.length === 0) return "The file is empty.";
  return String.fromCharCode(...bytes.subarray(0, 1024)).includes("%PDF-")
    ? "The PDF is damaged or cut short. Download or export it again."
    : "The file is not a PDF.";
}
