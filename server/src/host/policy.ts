import { dirname, resolve } from "node:path";
import { InputError } from "../input-error.ts";
import { escapes } from "./disk.ts";
import { readJob, type Input, type PaperInput } from "./inputs.ts";
import { commonFolder, type Job } from "./jobs.ts";
import { leadsOut } from "./search-folder.ts";
import { isRepository, nearestSettings, readSettings, type Settings } from "./settings.ts";

/** Whose word counts in a run. It is plain data, so that it can cross threads. */
export interface Policy {
  /** The papers are the user's own: the settings beside each, and its comments, count. */
  readonly trusted: boolean;
  /** The settings that are the user's in any case, and their file. */
  readonly settings: Settings;
  readonly settingsPath?: string;
  /** What options say, over any settings. */
  readonly options: Pick<Settings, "model" | "scheme">;
}

export interface PolicyOptions extends Pick<Settings, "model" | "scheme"> {
  /** Decides what is otherwise inferred. */
  readonly trust?: boolean;
  /** The results are a chair's report, even if it is on one paper. */
  readonly forChair?: boolean;
}

async function onlyPaper(jobs: readonly Job[]): Promise<PaperInput | undefined> {
  let only: PaperInput | undefined;
  for (const job of jobs) {
    for (const input of await readJob(job)) {
      if ("fault" in input) continue;
      if (!("paper" in input) || (only && only.paper.uri !== input.paper.uri)) return undefined;
      only = input;
    }
  }
  return only;
}

/** An author names one paper: by its files, its folder or its repository. All else is a chair's run. */
async function isAuthorsRun(jobs: readonly Job[]): Promise<boolean> {
  const [first] = jobs;
  if (jobs.length === 1 && first && "path" in first && !first.searched) return true;
  const only = await onlyPaper(jobs);
  if (!only) return false;
  const { searched } = only.file;
  return !searched || resolve(searched) === resolve(dirname(only.id)) || isRepository(searched);
}

export async function policyFor(
  paths: readonly string[],
  jobs: readonly Job[],
  { trust, forChair, model, scheme }: PolicyOptions,
): Promise<Policy> {
  const alone = trust === undefined && (await isAuthorsRun(jobs));
  // Where one stranger's paper is named, even the settings in the named folder are the stranger's.
  const wary = trust === false || (alone && forChair);
  const settingsPath = nearestSettings(wary ? "." : commonFolder(paths));
  const settings = await readSettings(settingsPath);
  const trusted = !wary && (trust ?? settings.trust ?? alone);
  return { trusted, settings, settingsPath, options: { model, scheme } };
}

/** The settings that lie nearest to a paper, which count only if it is trusted. */
export const ownSettingsPath = (input: Input): string | undefined =>
  nearestSettings(dirname("paper" in input ? input.id : input.path));

export async function settingsFor(input: Input, policy: Policy): Promise<Settings> {
  const { trusted, settingsPath, options } = policy;
  const path = trusted ? ownSettingsPath(input) : settingsPath;
  const searched = "paper" in input && input.file.searched;
  if (path && searched && path !== settingsPath && escapes(path, searched)) {
    throw new InputError(leadsOut(path, searched).fault);
  }
  const settings = path === settingsPath ? policy.settings : await readSettings(path);
  return {
    ...settings,
    model: options.model ?? settings.model,
    scheme: options.scheme ?? settings.scheme,
  };
}
