import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import { InputError } from "../../input-error.ts";
import { skippedFor, type Skipped } from "./input-file.ts";
import { readJob, type Input } from "./inputs.ts";
import type { Job } from "./jobs.ts";

/** What is made of each paper, on this thread or, by the worker at `script`, on others. */
export interface Task<Result> {
  readonly handle: (input: Input) => Promise<Result>;
  readonly script: string;
  /** All that the worker needs in order to make the same `handle`. */
  readonly workerData: unknown;
}

export interface RunOptions {
  readonly signal?: AbortSignal;
  readonly progress?: (done: number, total: number) => void;
  /** Uses a worker even for one paper, so that this thread stays free. */
  readonly background?: boolean;
}

/** `root` tells a paper that was reached twice, through two of its files. */
type Outcome<Result> = Skipped | { readonly result: Result; readonly root?: string };

/** A thread loads its own code and model, which fewer jobs than this do not repay. */
const JOBS_A_THREAD = 32;
/** How many jobs may be done ahead of one that is slow, or of a slow reader of the results. */
const JOBS_AHEAD = 256;

async function perform<Result>(
  job: Job,
  handle: Task<Result>["handle"],
): Promise<Outcome<Result>[]> {
  const outcomes: Outcome<Result>[] = [];
  for (const input of await readJob(job)) {
    if ("fault" in input) {
      outcomes.push(input);
      continue;
    }
    try {
      const root = "paper" in input ? input.paper.uri : undefined;
      outcomes.push({ result: await handle(input), root });
    } catch (error) {
      // The paper has been read, so a user's fault lies in a model or in settings, and names them.
      outcomes.push(
        error instanceof InputError ? { fault: error.message } : skippedFor(error, input.id),
      );
    }
  }
  return outcomes;
}

/** The whole of a task's worker. With no job it ends. */
export function serveJobs<Result>(handle: Task<Result>["handle"]): void {
  parentPort?.on("message", (job: Job | null) => {
    if (!job) parentPort?.close();
    else void perform(job, handle).then((outcomes) => parentPort?.postMessage(outcomes));
  });
}

/** Unlike `terminate`, this lets a worker end the processes that it has started. */
async function retire(worker: Worker): Promise<void> {
  worker.postMessage(null);
  await once(worker, "exit");
}

async function* here<Result>(
  jobs: readonly Job[],
  task: Task<Result>,
): AsyncGenerator<Outcome<Result>[]> {
  for (const job of jobs) yield await perform(job, task.handle);
}

async function* onThreads<Result>(
  jobs: readonly Job[],
  { script, workerData }: Task<Result>,
  count: number,
  signal?: AbortSignal,
): AsyncGenerator<Outcome<Result>[]> {
  const workers = new Set<Worker>();
  const waiting: { job: Job; settle: (outcomes: Outcome<Result>[]) => void }[] = [];
  const idle: Worker[] = [];

  async function work(worker: Worker): Promise<void> {
    for (let next; (next = waiting.shift());) {
      const { job, settle } = next;
      try {
        worker.postMessage(job);
        const [outcomes] = (await once(worker, "message", { signal })) as [Outcome<Result>[]];
        settle(outcomes);
      } catch (error) {
        // A file that exhausts a worker's memory costs that worker alone.
        settle(["fault" in job ? job : skippedFor(error, "path" in job ? job.path : job.corpus)]);
        if (!signal?.aborted) {
          workers.delete(worker);
          wake();
        }
        return;
      }
    }
    idle.push(worker);
  }

  function wake(): void {
    if (waiting.length === 0) return;
    const worker = idle.pop() ?? (workers.size < count && new Worker(script, { workerData }));
    if (!worker) return;
    workers.add(worker);
    void work(worker);
  }

  const pending: Promise<Outcome<Result>[]>[] = [];
  try {
    for (const job of jobs) {
      pending.push(new Promise((settle) => waiting.push({ job, settle })));
      wake();
      if (pending.length > JOBS_AHEAD) yield* pending.splice(0, 1);
    }
    yield* pending;
  } finally {
    waiting.length = 0;
    await Promise.all(
      [...workers].map((worker) => (idle.includes(worker) ? retire(worker) : worker.terminate())),
    );
  }
}

/** Does a task for each paper, on every core if there are many, and gives the results in order. */
export async function* runJobs<Result>(
  jobs: readonly Job[],
  task: Task<Result>,
  { signal, progress, background }: RunOptions = {},
): AsyncGenerator<Result | Skipped> {
  const count = Math.min(availableParallelism(), Math.ceil(jobs.length / JOBS_A_THREAD));
  const seen = new Set<string>();
  const sizes = jobs.map((job) => ("records" in job ? job.records.length : 1));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  let [at, done] = [0, 0];
  for await (const outcomes of count > 1 || background
    ? onThreads(jobs, task, count, signal)
    : here(jobs, task)) {
    signal?.throwIfAborted();
    for (const outcome of outcomes) {
      const key = "fault" in outcome ? outcome.fault : outcome.root;
      if (key && seen.has(key)) continue;
      if (key) seen.add(key);
      yield "fault" in outcome ? outcome : outcome.result;
    }
    done += sizes[at++] ?? 0;
    progress?.(done, total);
  }
}
