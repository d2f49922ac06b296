import { deflateSync } from "node:zlib";
import { checkCapped, preamble } from "../capped.ts";
import { save } from "../corpus.ts";
import { amount, type Figure, type Row } from "../row.ts";

const REFUSED = 2;

const times = (count: number, text: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => text(at)).join("");

const ONE_PAGE = "/Count 1 /Kids [3 0 R]";
const PAGE = "<< /Type /Page /Parent 2 0 R /Contents 4 0 R >>";
const SLOW_TEXT = `${"q Q ".repeat(1e5)} BT /F 9 Tf (a) Tj ET`;

const stream = (entries: string, data: string): string =>
  `<< /Length ${data.length} ${entries} >> stream\n${data}\nendstream`;

/** `pages` is what the page tree says, and `objects` are numbered from 3. */
function savePdf(folder: string, pages: string, objects: readonly string[]): string {
  const tree = `<< /Type /Pages /MediaBox [0 0 612 792] ${pages} >>`;
  const body = ["<< /Type /Catalog /Pages 2 0 R >>", tree, ...objects].map(
    (object, at) => `${at + 1} 0 obj ${object} endobj\n`,
  );
  return save(folder, "paper.pdf", `%PDF-1.4\n${body.join("")}trailer << /Root 1 0 R >>`);
}

/** Each writes a paper that is past one limit, and gives its path. */
type Excesses = Record<string, (folder: string) => string>;

const EXCESSES: Excesses = {
  "a source of 64 MB": (folder) => save(folder, "paper.tex", preamble.padEnd(2 ** 26)),
  "includes 100 deep"(folder) {
    for (let at = 0; at < 100; at++) save(folder, `${at}.tex`, `\\input{${at + 1}}`);
    return save(folder, "paper.tex", `${preamble}\\input{0}`);
  },
  "a billion includes"(folder) {
    for (let at = 0; at < 9; at++) save(folder, `${at}.tex`, `\\input{${at + 1}}`.repeat(10));
    save(folder, "9.tex", "Text.");
    return save(folder, "paper.tex", `${preamble}\\input{0}`);
  },
  "macros that expand to a billion words"(folder) {
    const macro = (at: number): string => `\\${"m".repeat(at + 1)} `;
    const macros = times(9, (at) => `\\def${macro(at + 1)}{${macro(at).repeat(10)}}`);
    return save(folder, "paper.tex", `\\def\\m{word }${macros}${preamble}\\keywords{${macro(9)}}`);
  },
  "XML 100,000 deep": (folder) =>
    save(folder, "paper.tex", `${preamble}\\begin{CCSXML}\n${"<a>".repeat(1e5)}\n\\end{CCSXML}\n`),
  "YAML 10,000 deep": (folder) =>
    save(folder, "paper.md", `---\ntitle: ${"[".repeat(1e4)}${"]".repeat(1e4)}\n---\n`),
  "a PDF of 10,000 pages"(folder) {
    const kids = times(1e4, (at) => `${at + 3} 0 R `);
    const pages = Array<string>(1e4).fill("<< /Type /Page /Parent 2 0 R >>");
    return savePdf(folder, `/Count 10000 /Kids [${kids}]`, pages);
  },
};

/** Nothing in these can be counted beforehand. They are stopped as they are read, by ten seconds. */
const COSTLY_PDFS: Excesses = {
  "a PDF that unpacks to 2 GB"(folder) {
    const runs = deflateSync(Buffer.alloc(2 ** 25, Uint8Array.of(0x81, 0x20))).toString("hex");
    const filters = "/Filter [/ASCIIHexDecode /FlateDecode /RunLengthDecode]";
    return savePdf(folder, ONE_PAGE, [PAGE, stream(filters, runs)]);
  },
  "a PDF that takes hours to draw"(folder) {
    const calls = (at: number): string => `/Resources << /XObject << /X ${at} 0 R >> >>`;
    // A drawing with no text would be passed over the second time.
    const drawing = (at: number): string =>
      stream(
        `/Subtype /Form /BBox [0 0 9 9] ${calls(at + 6)}`,
        at < 9 ? "/X Do ".repeat(10) : SLOW_TEXT,
      );
    const drawings = Array.from({ length: 10 }, (_, at) => drawing(at));
    return savePdf(folder, `${ONE_PAGE} ${calls(5)}`, [PAGE, stream("", "/X Do"), ...drawings]);
  },
};

function* refusing(excesses: Excesses, mostSeconds: number, folder: string): Generator<Figure> {
  for (const [excess, write] of Object.entries(excesses)) {
    const { seconds, megabytes, status, errors } = checkCapped(write(folder));
    const refused = status === REFUSED && errors.includes("limit");
    yield {
      work: `Refusing ${excess}`,
      measured: refused
        ? `${amount(seconds, "s")}, ${amount(megabytes, "MB")}`
        : `Not refused: status ${status}`,
      target: `≤ ${mostSeconds} s`,
      holds: refused && seconds <= mostSeconds,
    };
  }
}

export const refusals: Row = function* (_corpus, folder) {
  yield* refusing(EXCESSES, 2, folder);
  yield* refusing(COSTLY_PDFS, 12, folder);
};
