import { save } from "../corpus.ts";
import { latex } from "../manuscripts.ts";
import { plainText, trainedAnnif } from "../peers/annif.ts";
import { CCS_LENS, race, run } from "../process.ts";
import { ratio, type Row } from "../row.ts";

export const cold: Row = function* (corpus, folder) {
  const [paper] = corpus.papers("ccs2012-dev");
  const source = save(folder, "paper.tex", latex(paper, 60_000));
  const text = save(folder, "paper.txt", plainText(paper));
  const annif = trainedAnnif(corpus);
  const { ours, ...peers } = race(5, {
    ours: () => run([...CCS_LENS, "suggest", source]),
    tfidf: () => run(annif("suggest", "tfidf", "--limit=5", text)),
    omikuji: () => run(annif("suggest", "omikuji", "--limit=5", text)),
  });
  for (const [name, peer] of Object.entries(peers)) {
    const work = `\`suggest\` on one paper / Annif's ${name}`;
    yield ratio(work, [ours.seconds, peer.seconds], "s", 1 / 3);
    yield ratio("The peak memory of that", [ours.megabytes, peer.megabytes], "MB", 1 / 2);
  }
};
