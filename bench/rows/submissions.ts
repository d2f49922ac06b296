import { join } from "node:path";
import { perturbed, save } from "../corpus.ts";
import { latex } from "../manuscripts.ts";
import { answering, CCS_LENS, race, run, type Cost } from "../process.ts";
import { ratio, type Row } from "../row.ts";

/** The authors' declarations may have faults. */
const EXIT_WITH_FINDINGS = 1;

export const submissions: Row = function* (corpus, folder) {
  const checker = (count: number): (() => Cost) => {
    const pile = join(folder, String(count));
    for (const paper of perturbed(corpus.papers("ccs2012-dev"), count)) {
      save(pile, `${paper.id}/main.tex`, latex(paper, 60_000));
    }
    const command = [...CCS_LENS, "check", "--format=json", pile];
    return () => answering(count, run(command, EXIT_WITH_FINDINGS));
  };
  const { few, many } = race(3, { few: checker(100), many: checker(1000) });
  yield ratio("`check` on 1,000 submissions / on 100", [many.seconds, few.seconds], "s", 12);
  const cores = many.cpuSeconds / many.seconds;
  yield {
    work: "Cores busy meanwhile",
    measured: cores.toFixed(2),
    target: "≥ 1.7",
    holds: cores >= 1.7,
  };
};
