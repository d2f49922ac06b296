import type { Ranking } from "../model/ranking.ts";
import type { Scheme } from "../taxonomy/taxonomy.ts";
import { dismissedFor } from "./feedback.ts";
import type { Fault } from "./input-file.ts";
import type { Input } from "./inputs.ts";
import { planJobs } from "./jobs.ts";
import { modelInForce, ownScheme } from "./models.ts";
import { policyFor, settingsFor, type Policy, type PolicyOptions } from "./policy.ts";
import { runJobs, type RunOptions } from "./threads.ts";

export interface Request {
  readonly policy: Policy;
  readonly top: number;
}

export interface Suggested extends Pick<Ranking, "suggestions" | "abstention" | "similar"> {
  readonly id: string;
  readonly title: string;
  readonly scheme: Scheme;
}

export async function suggest(input: Input, { policy, top }: Request): Promise<Suggested> {
  const settings = await settingsFor(input, policy);
  const paper = "paper" in input ? input.paper : undefined;
  const text = "paper" in input ? input.paper : input.record;
  // Not even the scheme may come from a record's own labels.
  const scheme = settings.scheme ?? ownScheme(settings.model) ?? paper?.dialect.scheme ?? "ccs2012";
  const dismissed = paper && dismissedFor(paper.uri);
  const model = modelInForce(scheme, settings.model);
  const { suggestions, abstention, similar } = model.rank(text, { top, dismissed });
  return { id: input.id, title: text.title, scheme, suggestions, abstention, similar };
}

/** Ranks concepts for the papers at these PATHs. */
export async function* suggestForPaths(
  paths: readonly string[],
  options: PolicyOptions & RunOptions & { readonly top: number },
): AsyncGenerator<Suggested | Fault> {
  const jobs = await planJobs(paths);
  const request = { policy: await policyFor(paths, jobs, options), top: options.top };
  const script = new URL("./suggest.worker.js", import.meta.url);
  yield* runJobs(
    jobs,
    { handle: (input) => suggest(input, request), script, workerData: request },
    options,
  );
}
