import { availableParallelism } from "node:os";
import { skippedFor } from "../service/inputs/input.ts";
import { sizeOf, type Job } from "../service/inputs/plan.ts";
import type { Outcome, RunOptions } from "../service/inputs/run.ts";
import type { Task } from "../service/tasks.ts";
import { scriptOf } from "./shipped.ts";

/** A thread loads its own code and model, which fewer files than this do not repay. */
const FILES_A_THREAD = 32;
/** A record is much less work than a file. */
const FILES_A_RECORD = 1 / 20;
/** How many jobs may be done ahead of one that is slow, or of a slow reader of the results. */
const JOBS_AHEAD = 256;

/** Does the jobs on every core, unless they are too few for that. */
export function runOnWorkers<Result>(
  task: Task,
  jobs: readonly Job[],
  { signal, background }: RunOptions,
  script = scriptOf("jobs.worker"),
): AsyncIterable<Outcome<Result>[]> | undefined {
  const work = jobs.reduce(
    (sum, job) => sum + sizeOf(job) * ("records" in job ? FILES_A_RECORD : 1),
    0,
  );
  const threads = Math.min(availableParallelism(), jobs.length, Math.ceil(work / FILES_A_THREAD));
  if (threads <= 1 && !background) return undefined;

  async function* inOrder(): AsyncGenerator<Outcome<Result>[]> {
    const { default: workerpool } = await import("workerpool");
    const pool = workerpool.pool(script, {
      maxWorkers: Math.max(threads, 1),
      workerThreadOpts: { workerData: task, execArgv: [] },
    });
    const run = (job: Job): Promise<Outcome<Result>[]> =>
      // A file that exhausts a worker's memory costs only that worker and that job.
      Promise.resolve(pool.exec("run", [job]) as PromiseLike<Outcome<Result>[]>).catch(
        (error: unknown) =>
          "skipped" in job
            ? [job]
            : ("files" in job ? job.files : [job.corpus]).map((file) => skippedFor(error, file)),
      );
    const stop = (): void => void pool.terminate(true);
    signal?.addEventListener("abort", stop);
    const pending = jobs.slice(0, JOBS_AHEAD).map(run);
    try {
      for (let at = JOBS_AHEAD, next; (next = pending.shift()); at++) {
        pending.push(...jobs.slice(at, at + 1).map(run));
        const outcomes = await next;
        signal?.throwIfAborted();
        yield outcomes;
      }
    } finally {
      await pool.terminate(true);
    }
  }
  return inOrder();
}
