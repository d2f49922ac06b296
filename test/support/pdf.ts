import { readFileSync } from "node:fs";
import { loadPageReader } from "../../server/src/formats/pdf/pages.ts";
import { readPages } from "../../server/src/formats/pdf/read.ts";
import { schemes } from "./shipped.ts";

let reader;

/** Reads a PDF's pages in this process, with no limits of time and memory. */
export async function firstPages(bytes) {
  reader ??= loadPageReader(
    readFileSync(new URL(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm"))),
  );
  return (await reader)(bytes);
}

export const readPdf = async (uri, bytes) => readPages(uri, await firstPages(bytes), schemes);

/** One stretch of text. A thin space is drawn as a gap, as TeX draws a space. `font` is `roman`, `bold`, `italic` or `other`. */
export const run = (text, x, y, size = 9, font = "roman") => ({ text, x, y, size, font });

const FONTS = {
  roman: "Times-Roman",
  bold: "Times-Bold",
  italic: "Times-Italic",
  other: "Helvetica",
};
/** Two characters that Latin-1 lacks, at codes that it leaves free. No glyph name explains code 1, and 2 is a space of no width. */
const ENCODING =
  "<< /BaseEncoding /WinAnsiEncoding /Differences [1 /g1 /uni200B 128 /arrowright 149 /bullet] >>";

function drawn({ text, x, y, size, font }) {
  const shown = text
    .replace(/[\\()]/g, "\\$&")
    .replaceAll("→", "\x80")
    .replaceAll("•", "\x95")
    .replaceAll("\u2009", ") -120 (");
  return `${x === undefined ? "" : `1 0 0 1 ${x} ${y} Tm `}/${font} ${size} Tf [(${shown})] TJ`;
}

/** A PDF whose pages draw these runs. A run with no place follows the one before it. */
export function pdfOf(pages, { box = "612 792", trailer = "", turned = false } = {}) {
  const fonts = Object.entries(FONTS).map(
    ([key, name]) =>
      `/${key} << /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding ${ENCODING} >>`,
  );
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /MediaBox [0 0 ${box}] /Resources << /Font << ${fonts.join(" ")} >> >> /Kids [${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(" ")}] >>`,
    ...pages.flatMap((runs, at) => {
      const stream = `${turned ? "0 1 -1 0 612 0 cm" : ""} BT\n${runs.map(drawn).join("\n")}\nET`;
      return [
        `<< /Type /Page /Rotate ${turned ? 90 : 0} /Parent 2 0 R /Contents ${4 + 2 * at} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R ${trailer} >>\n%%EOF\n`, "latin1");
}
