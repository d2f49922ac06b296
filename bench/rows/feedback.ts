import { diskFeedback } from "../../server/src/node/models/feedback.ts";
import { save } from "../corpus.ts";
import { latex } from "../manuscripts.ts";
import { CCS_LENS, race, run, type Cost } from "../process.ts";
import { ratio, type Row } from "../row.ts";

const ENTRIES = 1000;

/** Each entry is of another paper and teaches the model, which is the costliest kind. */
export const feedback: Row = function* (corpus, folder) {
  const [paper] = corpus.papers("ccs2012-dev");
  const source = save(folder, "paper.tex", latex(paper, 60_000));
  const store = diskFeedback(`${folder}/full/feedback`);
  for (const { id, title, abstract, keywords, ccs2012 } of corpus
    .papers("ccs2012-train")
    .slice(0, ENTRIES)) {
    store.record({
      paper: `file:///${id}.tex`,
      scheme: "ccs2012",
      concept: ccs2012?.[0]?.id ?? "",
      verdict: "declared",
      text: { title, abstract, keywords },
    });
  }
  const suggestWith = (home: string) => (): Cost =>
    run(["env", `CCS_LENS_HOME=${folder}/${home}`, ...CCS_LENS, "suggest", source]);
  const { full, none } = race(11, { full: suggestWith("full"), none: suggestWith("none") });
  const work = "`suggest` with 1,000 feedback entries / with none";
  yield ratio(work, [full.seconds, none.seconds], "s", 1.5);
};
