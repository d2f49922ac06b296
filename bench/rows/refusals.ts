import { compressionBomb, endlessPdf, longPdf } from "../../test/support/costly-pdfs.ts";
import { checkCapped, preamble } from "../capped.ts";
import { save } from "../corpus.ts";
import { amount, type Figure, type Row } from "../row.ts";

const REFUSED = 2;

const times = (count: number, text: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => text(at)).join("");

/** Each writes a paper that is past one limit, and gives its path. */
type Inputs = Record<string, (folder: string) => string>;

const OVERSIZED: Inputs = {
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
  "a PDF of 10,000 pages": (folder) => save(folder, "paper.pdf", longPdf(1e4)),
};

/** Their cost shows only as they are read, so they may use the whole limit of CPU time. */
const COSTLY_PDFS: Inputs = {
  "a PDF that unpacks to 2 GB": (folder) => save(folder, "paper.pdf", compressionBomb()),
  "a PDF that takes hours to draw": (folder) => save(folder, "paper.pdf", endlessPdf()),
};

function* measureRefusals(inputs: Inputs, maxSeconds: number, folder: string): Generator<Figure> {
  for (const [input, write] of Object.entries(inputs)) {
    const { seconds, megabytes, status, errors } = checkCapped(write(folder));
    const refused = status === REFUSED && errors.includes("limit");
    yield {
      work: `Refusing ${input}`,
      measured: refused
        ? `${amount(seconds, "s")}, ${amount(megabytes, "MB")}`
        : `Not refused: status ${status}`,
      target: `≤ ${maxSeconds} s`,
      holds: refused && seconds <= maxSeconds,
    };
  }
}

export const refusals: Row = function* (_corpus, folder) {
  yield* measureRefusals(OVERSIZED, 2, folder);
  yield* measureRefusals(COSTLY_PDFS, 12, folder);
};
