import { dirname, resolve } from "node:path";
import { isInside } from "../files/disk.ts";
import { readJob, type Input, type PaperInput } from "../inputs/inputs.ts";
import { commonFolder, type Job } from "../inputs/jobs.ts";
import {
  foldersUpFrom,
  nearestSettings,
  readSettings,
  type Overrides,
  type Settings,
} from "./settings.ts";

/** Whose word counts in a run. It is plain data, so that it can cross threads. */
export interface Policy {
  /** The papers are the user's own: the settings beside each, and its comments, count. */
  readonly trusted: boolean;
  /** The settings that count in any case, under the options, and their file. */
  readonly settings: Settings;
  readonly settingsPath?: string;
  readonly options: Overrides;
}

export interface PolicyOptions extends Overrides {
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

/** An author names one paper: by its files, or the folder of its root. All else is a chair's run. */
async function isAuthorsRun(jobs: readonly Job[]): Promise<boolean> {
  const [first] = jobs;
  if (jobs.length === 1 && first && "path" in first && !first.searched) return true;
  const only = await onlyPaper(jobs);
  if (!only) return false;
  const { searched } = only.file;
  return !searched || resolve(searched) === resolve(dirname(only.id));
}

/** Settings in or beside what is named may be a stranger's, even if the user works in that folder. */
function settingsAbove(named: string): string | undefined {
  const above = foldersUpFrom(".").find((folder) => !isInside(folder, named));
  return above && nearestSettings(above);
}

export async function policyFor(
  paths: readonly string[],
  jobs: readonly Job[],
  { trust, forChair, model, scheme }: PolicyOptions,
): Promise<Policy> {
  const alone = trust === undefined && (await isAuthorsRun(jobs));
  const wary = trust === false || (alone && forChair);
  const named = commonFolder(paths);
  const settingsPath = wary ? settingsAbove(named) : nearestSettings(named);
  const options = { model, scheme, trust };
  const settings = await readSettings(settingsPath, options);
  const trusted = !wary && (trust ?? settings.trust ?? alone);
  return { trusted, settings, settingsPath, options };
}

/** The settings that lie nearest to a paper, which count only if it is trusted. */
export const ownSettingsPath = (input: Input): string | undefined =>
  nearestSettings(dirname("paper" in input ? input.id : input.path));

export async function settingsFor(input: Input, policy: Policy): Promise<Settings> {
  const { trusted, settings, settingsPath, options } = policy;
  const path = trusted ? ownSettingsPath(input) : settingsPath;
  return path === settingsPath ? settings : readSettings(path, options);
}
