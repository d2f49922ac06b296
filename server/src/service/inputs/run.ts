/** A run goes one way: list the files (`plan.ts`), read their papers (`read-job.ts`), judge each. */
import type { CorpusOptions } from "../../corpus/read.ts";
import { InputError } from "../../input-error.ts";
import type { Host } from "../ports.ts";
import { Accounting, filesOf, type OtherFile, type PaperFiles } from "./accounting.ts";
import { skippedFor, type Input, type Skipped, type Target } from "./input.ts";
import { planRun, sizeOf, type Job, type Plan } from "./plan.ts";
import { jobReader } from "./read-job.ts";

export interface RunOptions {
  readonly signal?: AbortSignal;
  readonly progress?: (done: number, total: number) => void;
  /** Uses a worker even for one paper, so that this thread stays free. */
  readonly background?: boolean;
}

export type Outcome<Result> =
  Skipped | OtherFile | { readonly result: Result; readonly files?: PaperFiles };

export type JobRunner<Result> = (job: Job) => AsyncIterable<Outcome<Result>>;

export function jobRunner<Result>(
  host: Host,
  judge: (input: Input) => Result | Promise<Result>,
): JobRunner<Result> {
  const read = jobReader(host);
  async function outcomeOf(input: Input): Promise<Outcome<Result>> {
    try {
      return { result: await judge(input), files: "paper" in input ? filesOf(input) : undefined };
    } catch (error) {
      // The paper has been read, so a user's mistake lies in a model or in settings, and names them.
      const { uri } = input.file;
      if (error instanceof InputError) return { uri, skipped: error.message };
      return skippedFor(error, { uri, name: input.id });
    }
  }
  return async function* (job) {
    for await (const found of read(job)) yield "id" in found ? await outcomeOf(found) : found;
  };
}

/**
 * Gives each paper's result once, in order, and then what was not checked. `outcomes` has those of
 * each of the plan's jobs in turn.
 */
export async function* collectResults<Result>(
  plan: Plan,
  outcomes: AsyncIterable<Iterable<Outcome<Result>>> | Iterable<AsyncIterable<Outcome<Result>>>,
  { signal, progress, forChair = false }: RunOptions & { readonly forChair?: boolean } = {},
): AsyncGenerator<Result | Skipped> {
  const accounting = new Accounting(plan);
  const told = new Set<string>();
  const sizes = plan.jobs.map(sizeOf);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  let [at, done] = [0, 0];
  for await (const ofJob of outcomes) {
    for await (const outcome of ofJob) {
      signal?.throwIfAborted();
      if ("other" in outcome) accounting.addOther(outcome);
      else if ("result" in outcome) {
        if (!outcome.files || accounting.addPaper(outcome.files)) yield outcome.result;
      } else {
        if (outcome.uri) accounting.addReported(outcome.uri);
        if (!told.has(outcome.skipped)) yield outcome;
        told.add(outcome.skipped);
      }
    }
    done += sizes[at++] ?? 0;
    progress?.(done, total);
  }
  yield* accounting.unchecked(forChair);
}

/** The papers and corpus records at these targets, each paper once, and why any could not be read. */
export async function* readInputs(
  host: Host,
  targets: readonly Target[],
  options?: CorpusOptions,
): AsyncGenerator<Input | Skipped> {
  const plan = await planRun(host, targets, options);
  yield* collectResults(plan, plan.jobs.map(jobRunner(host, (input) => input)));
}
