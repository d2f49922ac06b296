import type { Paper } from "../paper/paper.ts";
import { fromRecord } from "../paper/record.ts";
import {
  isProblem,
  placeFindings,
  reviewOf,
  type PlacedFinding,
  type Review,
} from "../report/review.ts";
import { check } from "../rules/check.ts";
import type { Finding } from "../rules/finding.ts";
import { pathBeside, type Skipped } from "./inputs/input-file.ts";
import type { Input } from "./inputs/inputs.ts";
import { planJobs } from "./inputs/jobs.ts";
import { Submissions } from "./inputs/submissions.ts";
import { runJobs, type RunOptions } from "./inputs/threads.ts";
import { nodeHost } from "./host.ts";
import { reviewRankings } from "../service/rankings.ts";
import {
  ownSettingsPath,
  policyFor,
  settingsFor,
  type Policy,
  type PolicyOptions,
} from "./settings/policy.ts";
import { schemes, scriptOf } from "./shipped.ts";

const host = nodeHost();

export interface CheckedPaper extends Review {
  /** False for a named file that is no paper, to which no rule applies. */
  readonly isPaper: boolean;
  /** It has settings or a silencing comment of its own, which the policy set aside. */
  readonly overruled: boolean;
  /** The paths of its files. */
  readonly files: readonly string[];
}

function placed(input: Input, paper: Paper, findings: readonly Finding[]): PlacedFinding[] {
  if ("paper" in input) return placeFindings(paper, findings, (uri) => pathBeside(input.file, uri));
  const { path, line } = input;
  return placeFindings(paper, findings, () => path).map((it) => ({ ...it, line, endLine: line }));
}

export async function review(input: Input, policy: Policy): Promise<CheckedPaper> {
  const { model, severities } = await settingsFor(input, policy);
  const paper = "paper" in input ? input.paper : fromRecord(input.record, schemes);
  const rankings = reviewRankings(host, paper, { model, trusted: policy.trusted });
  const findings = check(paper, { schemes, rankings, severities, honourSilencing: policy.trusted });
  // Nothing tells an author from a chair who has one submission, so what was obeyed leaves a trace.
  const plainly =
    severities || paper.silenced.length > 0
      ? check(paper, { schemes, honourSilencing: false })
      : [];
  const silenced = plainly.filter(
    (fault) => isProblem(fault) && !findings.some(({ code }) => code === fault.code),
  );
  const overruled =
    !policy.trusted &&
    "paper" in input &&
    (paper.silenced.length > 0 || ownSettingsPath(input) !== policy.settingsPath);
  return {
    ...reviewOf(input.id, paper, placed(input, paper, findings), rankings, schemes),
    ...(silenced.length > 0 && { silenced: placed(input, paper, silenced) }),
    isPaper: paper.isPaper,
    overruled,
    files:
      "paper" in input ? [...paper.sources.keys()].map((uri) => pathBeside(input.file, uri)) : [],
  };
}

/** Checks the papers at these PATHs. A caller that knows whose settings count gives the `policy`. */
export async function* reviewPaths(
  paths: readonly string[],
  options: PolicyOptions & RunOptions & { readonly policy?: Policy },
): AsyncGenerator<CheckedPaper | Skipped> {
  const jobs = await planJobs(paths);
  const policy = options.policy ?? (await policyFor(paths, jobs, options));
  const script = scriptOf("review.worker");
  const task = { handle: (input: Input) => review(input, policy), script, workerData: policy };

  const submissions = new Submissions(paths, policy.trusted);
  for await (const outcome of runJobs(jobs, task, options)) {
    for (const path of "files" in outcome ? outcome.files : [outcome.fault])
      submissions.heardOf(path);
    yield outcome;
  }
  yield* submissions.silent();
}
