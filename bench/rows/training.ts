import { join } from "node:path";
import { installed, PEERS } from "../peers/python.ts";
import { race, run } from "../process.ts";
import { ratio, type Row } from "../row.ts";
import { train } from "../train.ts";

export const training: Row = function* (corpus, folder) {
  const svm = [installed("python"), join(PEERS, "svm.py")];
  for (const scheme of ["ccs2012", "ccs1998"] as const) {
    const path = corpus.path(`${scheme}-train`);
    const { ours, peer } = race(3, {
      ours: () => train(path, folder),
      peer: () => run([...svm, scheme, path]),
    });
    const papers = corpus.papers(`${scheme}-train`).length.toLocaleString("en");
    const work = `Training on ${papers} ${scheme} papers / scikit-learn's SVM`;
    yield ratio(work, [ours.seconds, peer.seconds], "s", 1);
  }
};
