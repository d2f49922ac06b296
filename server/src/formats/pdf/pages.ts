import { init, type WrappedPdfiumModule as Pdfium } from "@embedpdf/pdfium";
import { InputError } from "../../input-error.ts";
import { needsNextPage } from "./front-matter.ts";
import { runsOf, type Run } from "./runs.ts";
import { textObjectsOf } from "./text-objects.ts";

/** A longer file is a volume of proceedings, not a paper. */
const MAX_PAGES = 2000;
/** The front matter ends within this many pages, even after a library's cover sheet and a long list of authors. */
const MAX_PAGES_READ = 3;
/** A dense page has about 8,000. */
const MAX_CHARACTERS = 100_000;
/** What `FPDF_GetLastError` gives for a missing password, and for an unknown kind of encryption. */
const ENCRYPTION_ERRORS = [4, 5];
const DAMAGED = "The PDF is damaged or cut short. Download or export it again.";

export interface FirstPages {
  readonly pageCount: number;
  /** Of the first page. */
  readonly width: number;
  readonly height: number;
  /** Each page's horizontal text in drawing order, which for Word and TeX is reading order. */
  readonly pages: readonly (readonly Run[])[];
}

/** The port by which a host reads a PDF's first pages under limits. It throws an `InputError` for a bad PDF. */
export type PdfPages = (bytes: Uint8Array, signal?: AbortSignal) => Promise<FirstPages>;

/**
 * Starts PDFium from the bytes of `pdfium.wasm`, and gives the function that reads a PDF up to the end
 * of its front matter. A small file can keep that busy without end, so call it where it can be stopped.
 */
export async function loadPageReader(wasm: Uint8Array): Promise<(bytes: Uint8Array) => FirstPages> {
  const pdfium = await init({ wasmBinary: new Uint8Array(wasm).buffer });
  pdfium.FPDF_InitLibrary();
  const { malloc, free } = pdfium.pdfium.wasmExports;
  return (bytes) => {
    const address = malloc(bytes.length);
    pdfium.pdfium.HEAPU8.set(bytes, address);
    const document = pdfium.FPDF_LoadMemDocument(address, bytes.length, "");
    try {
      if (!document) throw new InputError(causeOf(pdfium.FPDF_GetLastError(), bytes));
      return firstPages(pdfium, document);
    } finally {
      pdfium.FPDF_CloseDocument(document);
      free(address);
    }
  };
}

function firstPages(pdfium: Pdfium, document: number): FirstPages {
  const pageCount = pdfium.FPDF_GetPageCount(document);
  if (pageCount > MAX_PAGES) {
    throw new InputError(`The PDF has ${pageCount} pages, and the limit is ${MAX_PAGES}.`);
  }
  const { runs, width, height } = pageOf(pdfium, document, 0);
  const pages = [runs];
  while (pages.length < Math.min(pageCount, MAX_PAGES_READ) && needsNextPage(pages)) {
    pages.push(pageOf(pdfium, document, pages.length).runs);
  }
  return { pageCount, pages, width, height };
}

function pageOf(
  pdfium: Pdfium,
  document: number,
  index: number,
): { runs: Run[]; width: number; height: number } {
  const page = pdfium.FPDF_LoadPage(document, index);
  if (!page) throw new InputError(DAMAGED);
  const text = pdfium.FPDFText_LoadPage(page);
  try {
    if (pdfium.FPDFText_CountChars(text) > MAX_CHARACTERS) {
      throw new InputError(
        `Page ${index + 1} of the PDF has more than the limit of ${MAX_CHARACTERS} characters.`,
      );
    }
    const [width, height] = [pdfium.FPDF_GetPageWidthF(page), pdfium.FPDF_GetPageHeightF(page)];
    return {
      runs: runsOf(textObjectsOf(pdfium, text, pdfium.FPDFPage_GetRotation(page))),
      width,
      height,
    };
  } finally {
    pdfium.FPDFText_ClosePage(text);
    pdfium.FPDF_ClosePage(page);
  }
}

function causeOf(error: number, bytes: Uint8Array): string {
  if (ENCRYPTION_ERRORS.includes(error)) {
    return "The PDF is encrypted and needs a password. Ask for a copy without one.";
  }
  if (bytes.length === 0) return "The file is empty.";
  const isPdf = String.fromCharCode(...bytes.subarray(0, 1024)).includes("%PDF-");
  return isPdf ? DAMAGED : "The file is not a PDF.";
}
