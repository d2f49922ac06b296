import { jsonLines, perturbed, save } from "../corpus.ts";
import type { Cost } from "../process.ts";
import { amount, ratio, type Row } from "../row.ts";
import { train } from "../train.ts";

const STARTS = { "Training from scratch on": ["--from-scratch"], "Adapting to": [] };

export const largeCorpus: Row = function* (corpus, folder) {
  const trainOn = (count: number, start: string[]): Cost => {
    const papers = perturbed(corpus.papers("ccs2012-train"), count);
    const result = train(save(folder, "papers.jsonl", jsonLines(papers)), folder, start);
    if (result.papers < count) throw new Error(`Papers were skipped.\n${result.errors}`);
    return result;
  };
  for (const [work, start] of Object.entries(STARTS)) {
    const [small, large] = [trainOn(10_000, start), trainOn(100_000, start)];
    yield ratio(`${work} 100,000 papers / 10,000`, [large.seconds, small.seconds], "s", 12);
    yield {
      work: "The peak memory of that",
      measured: amount(large.megabytes, "MB"),
      target: "< 2 GB",
      holds: large.megabytes * 2 ** 20 < 2e9,
    };
  }
};
