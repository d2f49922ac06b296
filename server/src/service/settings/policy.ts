import { memoize } from "../../memoize.ts";
import { folderOf, foldersUpFrom, isInside } from "../../paper/uri.ts";
import { outsideArchives } from "../files/archives.ts";
import type { FileSystem } from "../files/file-system.ts";
import { Accounting, filesOf } from "../inputs/accounting.ts";
import type { Input } from "../inputs/input.ts";
import type { Plan } from "../inputs/plan.ts";
import { jobReader } from "../inputs/read-job.ts";
import type { Host } from "../ports.ts";
import {
  readSettings,
  settingsFilesFrom,
  settingsIn,
  type Overrides,
  type Settings,
} from "./settings.ts";

/** Whose settings count in a run. It is plain data, so that it can cross threads. */
export interface Policy {
  /** The papers are the user's own: the settings beside each, and its comments, count. */
  readonly trusted: boolean;
  /** The settings that count for papers that are not trusted, under the options. */
  readonly settings: Settings;
  /** The folder that holds all that was named. */
  readonly folder: string;
  readonly options: Overrides;
}

export interface PolicyOptions extends Overrides {
  /** The results are a chair's report, even if it is on one paper. */
  readonly forChair?: boolean;
  /** No settings file counts, except where a venue's is stricter than the defaults. */
  readonly ignoreSettings?: boolean;
}

/** An author names one paper: by its files, or the folder of its root. All else is a chair's run. */
export async function isAuthorsRun(host: Host, plan: Plan): Promise<boolean> {
  const [first, second] = plan.jobs;
  if (first && !second && "files" in first && !first.files[0]?.searched) return true;
  const [read, accounting] = [jobReader(host), new Accounting(plan)];
  for (const job of plan.jobs) {
    for await (const found of read(job)) {
      if ("other" in found) accounting.addOther(found);
      if ("record" in found) return false;
      if (!("paper" in found) || !accounting.addPaper(filesOf(found))) continue;
      const namesFolder = found.file.searched ?? plan.submissions.length > 0;
      if (accounting.paperCount > 1) return false;
      if (namesFolder && plan.folder !== folderOf(found.paper.uri)) return false;
    }
  }
  return (
    accounting.paperCount === 1 && accounting.strays().every(({ kind }) => kind === "unreadable")
  );
}

/** Settings in or beside what is named may be a stranger's, even if the user works in that folder. */
function folderOutside({ workingFolder }: FileSystem, named: string): string | undefined {
  return foldersUpFrom(workingFolder).find((folder) => !isInside(folder, named));
}

export async function policyFor(
  host: Host,
  plan: Plan,
  { trust, forChair, ignoreSettings, model, scheme, require }: PolicyOptions,
): Promise<Policy> {
  const { files } = host;
  const options = { model, scheme, trust, require };
  const alone = !ignoreSettings && trust === undefined && (await isAuthorsRun(host, plan));
  // Whatever lies in a zip came with the submissions.
  const folder = alone ? plan.folder : await outsideArchives(files, plan.folder);
  if (ignoreSettings) return { trusted: false, settings: { model, scheme }, folder, options };
  const wary = trust === false || (alone && forChair);
  const from = wary ? folderOutside(files, folder) : folder;
  const settings = await (from
    ? settingsIn(files, from, options)
    : readSettings(files, undefined, options));
  return { trusted: !wary && (trust ?? settings.trust ?? alone), settings, folder, options };
}

/** The folder of a paper's root, or of a record's corpus file. */
export const folderOfInput = (input: Input): string =>
  folderOf("paper" in input ? input.paper.uri : input.file.uri);

/** Gives the settings for the papers in each folder of a run. */
export function settingsUnder(
  { files }: Host,
  { trusted, settings, options }: Policy,
): (folder: string) => Promise<Settings> {
  return memoize(async (folder) => (trusted ? settingsIn(files, folder, options) : settings));
}

/** Whether a paper's folder has settings that lie nearer than those of the whole run. */
export async function hasOwnSettings(
  { files }: Host,
  policy: Policy,
  folder: string,
): Promise<boolean> {
  const [nearest] = await settingsFilesFrom(files, folder);
  return !!nearest && !isInside(policy.folder, folderOf(nearest));
}
