import { checkCapped, preamble } from "../capped.ts";
import { save } from "../corpus.ts";
import { amount, type Row } from "../row.ts";

const MOST_SECONDS = 2;
const REFUSED = 2;

const times = (count: number, text: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => text(at)).join("");

/** Each writes a paper that is past one limit, and gives its path. */
const EXCESSES: Record<string, (folder: string) => string> = {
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
    const pdf = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
2 0 obj << /Type /Pages /Count 10000 /MediaBox [0 0 612 792] /Kids [${kids}] >> endobj
${times(1e4, (at) => `${at + 3} 0 obj << /Type /Page /Parent 2 0 R >> endobj\n`)}
trailer << /Root 1 0 R >>`;
    return save(folder, "paper.pdf", pdf);
  },
};

export const refusals: Row = function* (_corpus, folder) {
  for (const [excess, write] of Object.entries(EXCESSES)) {
    const { seconds, megabytes, status, errors } = checkCapped(write(folder));
    const refused = status === REFUSED && errors.includes("limit");
    yield {
      work: `Refusing ${excess}`,
      measured: refused
        ? `${amount(seconds, "s")}, ${amount(megabytes, "MB")}`
        : `Not refused: status ${status}`,
      target: `≤ ${MOST_SECONDS} s`,
      holds: refused && seconds <= MOST_SECONDS,
    };
  }
};
