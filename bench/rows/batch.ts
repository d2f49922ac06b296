import { jsonLines, save } from "../corpus.ts";
import { annifCorpus, trainedAnnif } from "../peers/annif.ts";
import { answering, CCS_LENS, race, run } from "../process.ts";
import { ratio, type Row } from "../row.ts";

const PAPERS = 10_000;

export const batch: Row = function* (corpus, folder) {
  const papers = corpus
    .papers("ccs1998-train")
    .slice(0, PAPERS)
    .map(({ id, title, abstract, keywords }) => ({ id, title, abstract, keywords }));
  const records = save(folder, "papers.jsonl", jsonLines(papers));
  const table = save(folder, "papers.tsv", annifCorpus(papers));
  const annif = trainedAnnif(corpus);
  const index = annif("index", "omikuji", "--limit=5", "--no-include-doc", "--output=-", table);
  const { ours, peer } = race(1, {
    ours: () => answering(PAPERS, run([...CCS_LENS, "suggest", "--format=json", records])),
    peer: () => answering(PAPERS, run(index)),
  });
  const work = "`suggest` on 10,000 abstracts / Annif's omikuji";
  yield ratio(work, [ours.seconds, peer.seconds], "s", 1);
};
