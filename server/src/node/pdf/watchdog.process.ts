// A thread's resource limits ignore its buffers, and only a process can measure its own memory and
// CPU time. So this process watches them while its one worker reads one PDF at a time.
import { Worker } from "node:worker_threads";
import { scriptOf } from "../shipped.ts";
import type { PagesResult } from "./pages.worker.ts";

export interface PdfLimits {
  readonly cpuSeconds: number;
  /** Only for a reader that hangs without using the CPU. A busy machine must not reach it. */
  readonly clockSeconds: number;
  readonly megabytes: number;
}

export interface Request {
  readonly bytes: Uint8Array;
  readonly limits: PdfLimits;
}

export type Reply = PagesResult | { readonly exceeded: string };

const POLLS_PER_SECOND = 50;

const worker = new Worker(scriptOf("pages.worker"));

process.on("message", ({ bytes, limits: { cpuSeconds, clockSeconds, megabytes } }: Request) => {
  const [memoryBefore, cpuBefore] = [process.memoryUsage.rss(), process.cpuUsage()];
  // Counting polls leaves out the time for which a laptop sleeps.
  let polls = 0;
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage(cpuBefore);
    const grown = (process.memoryUsage.rss() - memoryBefore) / 2 ** 20;
    if (grown > megabytes) reply({ exceeded: `${megabytes} MB of memory` });
    else if (user + system > cpuSeconds * 1e6)
      reply({ exceeded: `${cpuSeconds} seconds of CPU time` });
    else if (++polls > clockSeconds * POLLS_PER_SECOND)
      reply({ exceeded: `${clockSeconds} seconds` });
  }, 1000 / POLLS_PER_SECOND);
  const reply = (message: Reply): void => {
    clearInterval(timer);
    process.send?.(message);
  };
  worker.once("message", reply).postMessage(bytes);
});

process.on("disconnect", () => process.exit());
// Ctrl-C reaches every process of a command, but `collect` must still finish its corpus.
process.on("SIGINT", () => undefined);
