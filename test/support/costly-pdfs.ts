// PDFs that exceed a limit of the reader, for its tests and for the benchmark.
import { deflateSync } from "node:zlib";

const ONE_PAGE = "/Count 1 /Kids [3 0 R]";
const PAGE = "<< /Type /Page /Parent 2 0 R /Contents 4 0 R >>";
const SLOW_TEXT = `${"q Q ".repeat(1e5)} BT /F 9 Tf (a) Tj ET`;

const stream = (entries: string, data: string): string =>
  `<< /Length ${data.length} ${entries} >> stream\n${data}\nendstream`;

/** `pages` goes into the page tree, and `objects` are numbered from 3. */
function pdf(pages: string, objects: readonly string[]): string {
  const tree = `<< /Type /Pages /MediaBox [0 0 612 792] ${pages} >>`;
  const body = ["<< /Type /Catalog /Pages 2 0 R >>", tree, ...objects].map(
    (object, at) => `${at + 1} 0 obj ${object} endobj\n`,
  );
  return `%PDF-1.4\n${body.join("")}trailer << /Root 1 0 R >>`;
}

export function longPdf(pageCount: number): string {
  const pages = Array<string>(pageCount).fill("<< /Type /Page /Parent 2 0 R >>");
  const kids = pages.map((_, at) => `${at + 3} 0 R`).join(" ");
  return pdf(`/Count ${pageCount} /Kids [${kids}]`, pages);
}

/** Its page is 128 times one stream of 16 megabytes. */
export function compressionBomb(): string {
  const spaces = deflateSync(Buffer.alloc(2 ** 24, " ")).toString("hex");
  const page = `<< /Type /Page /Parent 2 0 R /Contents [${"4 0 R ".repeat(128)}] >>`;
  return pdf(ONE_PAGE, [page, stream("/Filter [/ASCIIHexDecode /FlateDecode]", spaces)]);
}

/** Each of ten drawings calls the next ten times. */
export function endlessPdf(): string {
  const calls = (at: number): string => `/Resources << /XObject << /X ${at} 0 R >> >>`;
  const drawings = Array.from({ length: 10 }, (_, at) =>
    stream(
      `/Subtype /Form /BBox [0 0 9 9] ${calls(at + 6)}`,
      at < 9 ? "/X Do ".repeat(10) : SLOW_TEXT,
    ),
  );
  return pdf(`${ONE_PAGE} ${calls(5)}`, [PAGE, stream("", "/X Do"), ...drawings]);
}
