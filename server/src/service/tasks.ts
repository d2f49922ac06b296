import type { CorpusOptions } from "../corpus/read.ts";
import type { FormName } from "./authoring/types.ts";
import { checker, type CheckedPaper } from "./check.ts";
import type { Input, Skipped, Target } from "./inputs/input.ts";
import { planRun, type Plan } from "./inputs/plan.ts";
import { collectResults, jobRunner, type JobRunner, type RunOptions } from "./inputs/run.ts";
import { pasteDeclared, pasteRecommended, type Pasted } from "./paste.ts";
import type { Host } from "./ports.ts";
import { policyFor, type Policy, type PolicyOptions } from "./settings/policy.ts";
import { suggester, type Suggested } from "./suggest.ts";

/** What is done with each paper of a run. It is plain data, so that it can cross threads. */
export interface Task<Name extends keyof Results = keyof Results> {
  readonly name: Name;
  readonly policy: Policy;
  /** How many concepts to suggest. Without it: five, and any other that is recommended. */
  readonly top?: number;
  /** How many concepts to recommend, at least. */
  readonly atLeast?: number;
  /** The form to paste. */
  readonly form?: FormName;
}

interface Results {
  check: CheckedPaper | Skipped;
  suggest: Suggested;
  pasteRecommended: Pasted;
  pasteDeclared: Pasted;
}

export type TaskOptions = PolicyOptions &
  RunOptions &
  CorpusOptions &
  Omit<Task, "name" | "policy">;

const JUDGES: {
  [Name in keyof Results]: (host: Host, task: Task) => (input: Input) => Promise<Results[Name]>;
} = { check: checker, suggest: suggester, pasteRecommended, pasteDeclared };

/** Does a task's jobs on this thread. */
export function taskRunner<Name extends keyof Results>(
  host: Host,
  task: Task<Name>,
  signal?: AbortSignal,
): JobRunner<Results[Name]> {
  return jobRunner(
    { ...host, pdfPages: (bytes) => host.pdfPages(bytes, signal) },
    JUDGES[task.name](host, task),
  );
}

/** Does a task for each paper at these targets, on the host's workers where that pays. */
export async function* runTask<Name extends keyof Results>(
  host: Host,
  name: Name,
  targets: readonly Target[],
  options: TaskOptions = {},
): AsyncGenerator<Results[Name] | Skipped> {
  yield* runPlan(host, name, await planRun(host, targets, options), options);
}

export async function* runPlan<Name extends keyof Results>(
  host: Host,
  name: Name,
  plan: Plan,
  options: TaskOptions,
): AsyncGenerator<Results[Name] | Skipped> {
  const task = {
    name,
    policy: await policyFor(host, plan, options),
    top: options.top,
    atLeast: options.atLeast,
    form: options.form,
  };
  const outcomes =
    host.runOnWorkers?.<Results[Name]>(task, plan.jobs, options) ??
    plan.jobs.map(taskRunner(host, task, options.signal));
  const forChair = name === "check" && !task.policy.trusted;
  yield* collectResults(plan, outcomes, { ...options, forChair });
}
