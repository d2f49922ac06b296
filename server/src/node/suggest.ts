import { DEFAULT_METHOD } from "../model/methods.ts";
import type { Ranking } from "../model/ranking.ts";
import { conceptsWith } from "../service/feedback.ts";
import { adaptedModel } from "../service/rankings.ts";
import { nodeHost } from "./host.ts";
import type { Scheme } from "../taxonomy/taxonomy.ts";
import type { Skipped } from "./inputs/input-file.ts";
import type { Input } from "./inputs/inputs.ts";
import { planJobs } from "./inputs/jobs.ts";
import { runJobs, type RunOptions } from "./inputs/threads.ts";
import { ownScheme } from "./models/models.ts";
import { policyFor, settingsFor, type Policy, type PolicyOptions } from "./settings/policy.ts";
import { schemes, scriptOf } from "./shipped.ts";

const host = nodeHost();

export interface Request {
  readonly policy: Policy;
  /** Without it: five, and any other concept that is recommended. */
  readonly top?: number;
}

export interface Suggested extends Pick<Ranking, "suggestions" | "abstention" | "similar"> {
  readonly id: string;
  readonly title: string;
  readonly scheme: Scheme;
  /** Whether a `probability` is one. A published method gives a score that only orders concepts. */
  readonly calibrated: boolean;
}

/** A record's scheme is that of an empty paper of its class. Its own labels must not tell. */
async function schemeOf(input: Input): Promise<Scheme> {
  if ("paper" in input) return input.paper.dialect.scheme;
  if (!input.record.class) return "ccs2012";
  const { PaperReader } = await import("../paper/reader.ts");
  const empty = `\\documentclass{${input.record.class}}\\begin{document}\\end{document}`;
  const files = {
    read: (uri: string) => Promise.resolve(uri.endsWith(".tex") ? empty : undefined),
    list: () => Promise.resolve([]),
  };
  return (await new PaperReader(files, schemes).read("record:/paper.tex")).dialect.scheme;
}

export async function suggest(input: Input, { policy, top }: Request): Promise<Suggested> {
  const settings = await settingsFor(input, policy);
  const text = "paper" in input ? input.paper : input.record;
  const scheme = settings.scheme ?? ownScheme(settings.model) ?? (await schemeOf(input));
  const dismissed =
    "paper" in input ? conceptsWith("rejected", input.paper.uri, host.feedback.list()) : [];
  const model = adaptedModel(host, scheme, settings.model);
  const { suggestions, abstention, similar } = model.rank(text, { top, dismissed });
  return {
    id: input.id,
    title: text.title,
    scheme,
    calibrated: model.data.method === DEFAULT_METHOD,
    suggestions: suggestions.slice(0, top),
    abstention,
    similar,
  };
}

/** Ranks concepts for the papers at these PATHs. */
export async function* suggestForPaths(
  paths: readonly string[],
  options: PolicyOptions & RunOptions & Pick<Request, "top">,
): AsyncGenerator<Suggested | Skipped> {
  const jobs = await planJobs(paths);
  const request = { policy: await policyFor(paths, jobs, options), top: options.top };
  const script = scriptOf("suggest.worker");
  yield* runJobs(
    jobs,
    { handle: (input) => suggest(input, request), script, workerData: request },
    options,
  );
}
