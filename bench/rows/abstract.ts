import { IN_ABSTRACT } from "../manuscripts.ts";
import { ratio, type Row } from "../row.ts";
import { BURSTS, typingAt } from "../typing.ts";

export const abstract: Row = async function* (corpus, folder) {
  const [paper] = corpus.papers("ccs2012-dev");
  for await (const { name, long, empty } of typingAt(IN_ABSTRACT, paper, folder)) {
    const work = `Keystroke in the abstract of a 200 KB \`${name}\` / in an empty one`;
    yield ratio(work, [long.latency, empty.latency], "ms", 8);
    yield {
      work: "Runs of the model meanwhile",
      measured: `${long.modelRuns} in ${BURSTS} pauses`,
      target: "One a pause",
      holds: long.modelRuns === BURSTS,
    };
  }
};
