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

/** Each pair of bytes stands for 128 spaces, which makes two gigabytes. */
export function compressionBomb(): string {
  const runs = deflateSync(Buffer.alloc(2 ** 25, Uint8Array.of(0x81, 0x20))).toString("hex");
  const filters = "/Filter [/ASCIIHexDecode /FlateDecode /RunLengthDecode]";
  return pdf(ONE_PAGE, [PAGE, stream(filters, runs)]);
}

/** Each of ten drawings calls the next ten times. The last has text, or pdf.js would skip it. */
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
