// A thread's limits leave out its buffers, and only a process can tell how much memory is its own.
// So this one watches the clock and its memory, while its one worker reads a PDF at a time.
import { Worker } from "node:worker_threads";
import { scriptOf } from "../shipped.ts";
import type { Reading } from "./pages.worker.ts";

export type Answer = Reading | { readonly excess: string };

/** A paper takes under a second, and a few dozen megabytes. */
const MOST = { seconds: 10, megabytes: 500 };
const LOOKS_A_SECOND = 50;

const reader = new Worker(scriptOf("pages.worker"));

process.on("message", (bytes: Uint8Array) => {
  const before = process.memoryUsage.rss();
  // Unlike the clock, a count stands still while a laptop sleeps.
  let looks = 0;
  const watch = setInterval(() => {
    const grown = (process.memoryUsage.rss() - before) / 2 ** 20;
    if (grown > MOST.megabytes) answer({ excess: `${MOST.megabytes} MB of memory` });
    else if (++looks > MOST.seconds * LOOKS_A_SECOND) answer({ excess: `${MOST.seconds} seconds` });
  }, 1000 / LOOKS_A_SECOND);
  const answer = (message: Answer): void => {
    clearInterval(watch);
    process.send?.(message);
  };
  reader.once("message", answer).postMessage(bytes);
});

process.on("disconnect", () => process.exit());
// Ctrl-C reaches every process of a command, and `collect` still has a corpus to finish then.
process.on("SIGINT", () => undefined);
