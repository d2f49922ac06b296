import { beforeWriting, escapeControls, oneLine } from "./terminal.ts";

/** Tells how far the work is: `done` of `total`, or a share of 1. A label replaces the last one. */
export type Progress = (done: number, total?: number, label?: string) => void;

/** The bar shows once nothing has been written for this long, so quick work has none. */
const QUIET_MILLISECONDS = 300;

/** Runs `work` under a progress bar on standard error, if that is a terminal. */
export async function withProgress<Result>(
  firstLabel: string,
  work: (progress: Progress) => Result | Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => undefined);
  const { SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    format: "{label} [{bar}] {percentage}% {count}",
    barsize: 24,
    clearOnComplete: true,
    // Otherwise wrapping is switched off, and stays off after Ctrl-C.
    linewrap: true,
  });
  let quietSince = performance.now();
  let label = firstLabel;
  beforeWriting(() => {
    bar.stop();
    quietSince = performance.now();
  });
  try {
    return await work((done, total = 1, newLabel = label) => {
      label = newLabel;
      if (performance.now() - quietSince < QUIET_MILLISECONDS) return;
      const words = {
        label: escapeControls(oneLine(label)),
        count: total > 1 ? `${done}/${total}` : "",
      };
      if (bar.isActive) bar.update(done / total, words);
      else bar.start(1, done / total, words);
    });
  } finally {
    beforeWriting(undefined);
    bar.stop();
  }
}
