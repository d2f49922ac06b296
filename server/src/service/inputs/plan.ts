/** The first step of a run: list what the user named, and divide it into jobs. */
import type { CorpusEntry, CorpusOptions } from "../../corpus/read.ts";
import type { Format, UnsupportedFormat } from "../../formats/format.ts";
import {
  formatByContent,
  formatByFirstBytes,
  formatByName,
  formatOfSideFile,
} from "../../formats/registry.ts";
import { InputError } from "../../input-error.ts";
import { baseName, folderOf, foldersUpFrom, isInside } from "../../paper/uri.ts";
import { escapes } from "../files/bounded-files.ts";
import type { FileSystem, Location } from "../files/file-system.ts";
import { describe, locate } from "../files/locations.ts";
import { readBytes, requireStat, SIZE_LIMITS } from "../files/read-file.ts";
import { decodeText } from "../files/text.ts";
import type { Host } from "../ports.ts";
import { groupFiles } from "./group.ts";
import {
  leadsOut,
  skippedFor,
  type CorpusFile,
  type InputFile,
  type Skipped,
  type Target,
} from "./input.ts";
import { isAboutProject, searchFolder, withoutWrapper } from "./search-folder.ts";

/** Work that any thread can do: files of one folder, which share a graph, or records of a corpus. */
export type Job = { readonly files: readonly InputFile[] } | Batch | Skipped;

export interface Batch {
  readonly corpus: CorpusFile;
  readonly records: readonly CorpusEntry[];
}

export interface Plan {
  /** In the order in which results are given. */
  readonly jobs: readonly Job[];
  /** The deepest folder that holds all that was named. */
  readonly folder: string;
  /** The folders that may each be a submission. */
  readonly submissions: readonly Location[];
}

/** About as much work as one paper's files. */
const RECORDS_A_BATCH = 20;

export const unsupportedReason = ({ name, advice }: UnsupportedFormat): string =>
  `CCS Lens does not read ${name} files. ${advice ?? "Export the paper, and give its PDF."}`;

/** The format of a file whose name tells none. */
export function formatOfBytes(bytes: Uint8Array, name: string): Format {
  return (
    formatByFirstBytes(bytes) ?? formatByContent(decodeText(bytes, describe(name)).trimStart())
  );
}

export function batchesOf(corpus: CorpusFile, records: readonly CorpusEntry[]): Batch[] {
  const batches: Batch[] = [];
  for (let at = 0; at < records.length; at += RECORDS_A_BATCH)
    batches.push({ corpus, records: records.slice(at, at + RECORDS_A_BATCH) });
  return batches;
}

async function corpusJobs(host: Host, file: Target, options?: CorpusOptions): Promise<Job[]> {
  const { readCorpusFile } = await import("./read-corpus.ts");
  const { corpus, location, skipped } = await readCorpusFile(host, file, options);
  return [...skipped, ...batchesOf(location, corpus.records)];
}

async function namedFileJobs(host: Host, target: Target, options?: CorpusOptions): Promise<Job[]> {
  const { uri, name } = target;
  let { bytes } = target;
  let format = formatByName(uri) ?? formatOfSideFile(uri);
  if (!format) {
    const open = host.files.openText?.(uri);
    if (open !== undefined) bytes = new TextEncoder().encode(open);
    bytes ??= await readBytes(host.files, target, SIZE_LIMITS.binary);
    format = formatOfBytes(bytes, name);
  }
  if (format.kind === "corpus") return corpusJobs(host, { ...target, bytes }, options);
  if (format.kind === "archive")
    throw new InputError(`${describe(name)} is a zip, which is read only as a file named .zip.`);
  if (format.kind !== "unsupported")
    return [{ files: [{ ...target, bytes, format: format.name }] }];
  const skipped = `${describe(name)} is skipped: ${unsupportedReason(format)}`;
  const empty = format.isText && (await host.files.stat(uri))?.size === 0;
  return [{ uri, skipped, named: true, empty, minor: isAboutProject(baseName(uri)) }];
}

async function isFolder(files: FileSystem, target: Target): Promise<boolean> {
  if (target.bytes ?? files.openText?.(target.uri) !== undefined) return false;
  return (await requireStat(files, target)).kind === "folder";
}

export async function planRun(
  host: Host,
  named: readonly Target[],
  options?: CorpusOptions,
): Promise<Plan> {
  const { files } = host;
  const targets: Target[] = [];
  for (const target of new Map(named.map((it) => [it.uri, it])).values())
    targets.push(target.bytes ? target : await withoutWrapper(files, target).catch(() => target));
  const [first] = targets;
  if (!first) throw new InputError("Name a paper or a folder.");
  const start = (await isFolder(files, first).catch(() => false)) ? first.uri : folderOf(first.uri);
  const holdsAll = (above: string): boolean => targets.every(({ uri }) => isInside(uri, above));
  const folder = foldersUpFrom(start).find(holdsAll) ?? files.workingFolder;

  const submissions: Location[][] = [];
  async function jobsAt(target: Target): Promise<Job[]> {
    // A shell's `submissions/*` names links that the user has never seen.
    if (targets.length > 1 && (await escapes(files, target.uri, folder)))
      return [leadsOut(target, locate(target, folder))];
    if (!(await isFolder(files, target))) return namedFileJobs(host, target, options);
    const { found, folders } = await searchFolder(host, target);
    submissions.push(targets.length > 1 ? [target] : folders);
    return groupFiles(found, target.uri);
  }
  const jobs: Job[][] = [];
  for (const target of targets)
    jobs.push(await jobsAt(target).catch((error: unknown) => [skippedFor(error, target)]));
  return { jobs: jobs.flat(), folder, submissions: submissions.flat() };
}

/** How many files or records a job has. */
export function sizeOf(job: Job): number {
  return "skipped" in job ? 0 : ("files" in job ? job.files : job.records).length;
}
