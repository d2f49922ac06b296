import { getDocumentProxy } from "unpdf";
import { InputError } from "../../input-error.ts";
import { refuseBombs } from "./streams.ts";

/** Past this a file is a volume of proceedings, and no paper. */
const MOST_PAGES = 2000;
/** The front matter ends by here, even after a library's cover sheet and a long list of authors. */
const PAGES_READ = 3;
/** A dense page has about 2,000 runs. What a page draws after this many is not read. */
const MOST_RUNS = 30_000;
/** Eight inches, in points. */
const SHORTEST_PAGE = 576;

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
  /** Whether it is upright and at least the size of a small book, as a figure or a slide is not. */
  readonly isPaperSized: boolean;
  /** Each page's level text, in the order it is drawn. Word processors and TeX draw as one reads. */
  readonly pages: readonly (readonly Run[])[];
}

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type TextContent = Awaited<ReturnType<Awaited<ReturnType<Pdf["getPage"]>>["getTextContent"]>>;

export async function firstPages(bytes: Uint8Array): Promise<FirstPages> {
  refuseBombs(bytes);
  let pdf: Pdf | undefined;
  try {
    // pdf.js takes the buffer away from its owner, so it gets a copy. Given no address for fonts or
    // character maps it loads nothing, and at verbosity 0 it prints nothing.
    pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      disableFontFace: true,
      useWorkerFetch: false,
    });
    const pageCount = pdf.numPages;
    if (pageCount > MOST_PAGES) {
      throw new InputError(`The PDF has ${pageCount} pages, and the limit is ${MOST_PAGES}.`);
    }
    const pages: Run[][] = [];
    for (let page = 1; page <= Math.min(pageCount, PAGES_READ); page++) {
      pages.push(runsOf(await (await pdf.getPage(page)).getTextContent()));
    }
    const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
    return { pageCount, pages, isPaperSized: height > width && height > SHORTEST_PAGE };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(causeOf(error, bytes));
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

function runsOf({ items }: TextContent): Run[] {
  return items.slice(0, MOST_RUNS).flatMap((item) => {
    if (!("str" in item) || !item.str.trim()) return [];
    // The horizontal scale would not do for the size: TeX stretches fonts to justify lines.
    const [across = 0, rise = 0, , size = 0, x = 0, y = 0] = item.transform as number[];
    // Turned text is a watermark, or a preprint server's stamp.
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
    : "The file is not a PDF, whatever its name says.";
}
