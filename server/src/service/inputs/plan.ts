/** The first step of a run: list what the user named, and divide it into jobs. */
import type { Format, UnsupportedFormat } from "../../formats/format.ts";
import { formatByContent, formatByName, formatOfSideFile } from "../../formats/registry.ts";
import { InputError } from "../../input-error.ts";
import type { PaperRecord } from "../../paper/record.ts";
import { baseName, folderOf, foldersUpFrom, isInside } from "../../paper/uri.ts";
import { escapes } from "../files/bounded-files.ts";
import type { FileSystem, Location } from "../files/file-system.ts";
import { describe, locate, STANDARD_INPUT } from "../files/locations.ts";
import { readBytes, requireStat, SIZE_LIMITS } from "../files/read-file.ts";
import { decodePieces, decodeText } from "../files/text.ts";
import type { Host } from "../ports.ts";
import { groupFiles } from "./group.ts";
import { leadsOut, skippedFor, type InputFile, type Skipped, type Target } from "./input.ts";
import { isAboutProject, searchFolder } from "./search-folder.ts";

/** Work that any thread can do: files of one folder, which share a graph, or records of a corpus. */
export type Job = { readonly files: readonly InputFile[] } | Batch | Skipped;

export interface Batch {
  readonly corpus: Location;
  readonly records: readonly { readonly record: PaperRecord; readonly line: number }[];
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
const OPENING_LENGTH = 20_000;

export const unsupportedReason = ({ name, advice }: UnsupportedFormat): string =>
  `CCS Lens does not read ${name} files. ${advice ?? "Export the paper, and give its PDF."}`;

/** The format of a file whose name tells none. */
export function formatOfBytes(bytes: Uint8Array, name: string): Format {
  const marked = formatByContent(String.fromCharCode(...bytes.subarray(0, 8)));
  if (marked.kind === "binary") return marked;
  return formatByContent(decodeText(bytes, describe(name)).trimStart().slice(0, OPENING_LENGTH));
}

async function corpusJobs({ files, models }: Host, file: Target): Promise<Job[]> {
  const { readCorpus } = await import("../../corpus/read.ts");
  const { uri, name } = file;
  const bytes = file.bytes ?? (await readBytes(files, file, SIZE_LIMITS.corpus));
  const text = (): Iterable<string> => decodePieces(bytes, describe(name));
  const corpus = readCorpus(text, name === STANDARD_INPUT ? "stdin" : name, models.schemes);
  const jobs: Job[] = corpus.skips.map(({ line, reason }) => ({
    skipped: `${describe(name)}: line ${line} ${reason}.`,
  }));
  for (let at = 0; at < corpus.records.length; at += RECORDS_A_BATCH)
    jobs.push({ corpus: { uri, name }, records: corpus.records.slice(at, at + RECORDS_A_BATCH) });
  return jobs;
}

async function namedFileJobs(host: Host, target: Target): Promise<Job[]> {
  const { uri, name } = target;
  let { bytes } = target;
  let format = formatByName(uri) ?? formatOfSideFile(uri);
  if (!format) {
    const open = host.files.openText?.(uri);
    if (open !== undefined) bytes = new TextEncoder().encode(open);
    bytes ??= await readBytes(host.files, target, SIZE_LIMITS.binary);
    format = formatOfBytes(bytes, name);
  }
  if (format.kind === "corpus") return corpusJobs(host, { ...target, bytes });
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

export async function planRun(host: Host, named: readonly Target[]): Promise<Plan> {
  const { files } = host;
  const targets = [...new Map(named.map((target) => [target.uri, target])).values()];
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
    if (!(await isFolder(files, target))) return namedFileJobs(host, target);
    const { found, folders } = await searchFolder(files, target);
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
