import { stringify } from "csv-stringify/sync";
import { perturbed, save } from "../corpus.ts";
import { CCS_LENS, run, type Cost } from "../process.ts";
import { ratio, type Row } from "../row.ts";

/** One record in this many has no labels. All are read, written and read back. */
const UNLABELLED = 2;

export const catalogue: Row = function* (corpus, folder) {
  const label = (count: number): Cost => {
    const rows = perturbed(corpus.papers("ccs2012-train"), count).map((paper, at) => ({
      id: paper.id,
      title: paper.title,
      abstract: paper.abstract,
      ccs2012: at % UNLABELLED ? paper.ccs2012?.map(({ id }) => id).join("; ") : "",
    }));
    const path = save(folder, "catalogue.csv", stringify(rows, { header: true }));
    const result = run([...CCS_LENS, "fix", "--insert", path]);
    const labelled = Number(/Labelled (\d+)/.exec(result.output.replaceAll(",", ""))?.[1]);
    if (labelled > (0.9 * count) / UNLABELLED) return result;
    throw new Error(`Too few records were labelled.\n${result.output}`);
  };
  const [small, large] = [label(10_000), label(100_000)];
  const work = "`fix --insert` on a catalogue of 100,000 records / 10,000, half of them unlabelled";
  yield ratio(work, [large.seconds, small.seconds], "s", 12);
};
