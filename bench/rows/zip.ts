import { randomBytes } from "node:crypto";
import { zipOf } from "../../test/support/zip.ts";
import { save } from "../corpus.ts";
import { latex } from "../manuscripts.ts";
import { answering, CCS_LENS, race, run, type Cost } from "../process.ts";
import { ratio, type Row } from "../row.ts";

const [FIGURES, FIGURE_BYTES] = [500, 2 ** 20];
/** The authors' declaration may have problems. */
const EXIT_WITH_FINDINGS = 1;

export const zip: Row = function* (corpus, folder) {
  const [paper] = corpus.papers("ccs2012-dev");
  const text = latex(paper, 60_000);
  const figure = { data: randomBytes(FIGURE_BYTES), stored: true };
  const figures = Array.from(
    { length: FIGURES },
    (_, at) => [`figures/${at}.${at % 2 ? "pdf" : "png"}`, figure] as const,
  );
  const checker = (path: string) => (): Cost =>
    answering(1, run([...CCS_LENS, "check", "--format=json", path], EXIT_WITH_FINDINGS));
  const { alone, zipped } = race(5, {
    alone: checker(save(folder, "main.tex", text)),
    zipped: checker(
      save(folder, "project.zip", zipOf({ ...Object.fromEntries(figures), "main.tex": text })),
    ),
  });
  const work = "`check` on a zip of one paper and 500 MB of figures / on the paper";
  yield ratio(work, [zipped.seconds, alone.seconds], "s", 2);
  yield ratio("The peak memory of that", [zipped.megabytes, alone.megabytes], "MB", 2);
};
