import { IN_BODY } from "../manuscripts.ts";
import { ratio, type Row } from "../row.ts";
import { typingAt } from "../typing.ts";

export const body: Row = async function* (corpus, folder) {
  const [paper] = corpus.papers("ccs2012-dev");
  for await (const { name, long, empty } of typingAt(IN_BODY, paper, folder)) {
    const work = `Keystroke in the body of a 200 KB \`${name}\` / of an empty one`;
    yield ratio(work, [long.latency, empty.latency], "ms", 8);
    yield {
      work: "Runs of the model meanwhile",
      measured: String(long.modelRuns),
      target: "0",
      holds: long.modelRuns === 0,
    };
  }
};
