import { statSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import type { PaperRecord } from "../../paper/record.ts";
import {
  attempt,
  escapes,
  isFolder,
  isInside,
  readBytes,
  refuseOversize,
  SIZE_LIMITS,
} from "../files/disk.ts";
import { decodePieces } from "../files/text.ts";
import { foldersUpFrom } from "../settings/settings.ts";
import { schemes } from "../shipped.ts";
import {
  skippedFor,
  formatByContent,
  formatByName,
  nameOf,
  packedFault,
  STANDARD_INPUT,
  type Skipped,
  type Format,
  type InputFile,
} from "./input-file.ts";
import { leadsOut, searchFolder } from "./search-folder.ts";

/** Some of a corpus file's records. */
export interface Batch {
  readonly corpus: string;
  readonly records: readonly { readonly record: PaperRecord; readonly line: number }[];
}

/** A piece of work that any thread can do. */
export type Job = InputFile | Batch | Skipped;

/** About as much work as one paper's files. */
const RECORDS_A_BATCH = 20;

/** Never a root, so a search ignores them, but one that is named leads to its paper. */
const SIDE_FILES: Partial<Record<string, Format>> = {
  ".sty": "latex",
  ".yaml": "markdown",
  ".yml": "markdown",
};

async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    refuseOversize("Standard input", (size += chunk.length), SIZE_LIMITS.corpus);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The deepest folder that holds all of these paths, or is the only one of them. */
export function commonFolder(paths: readonly string[]): string {
  const folders = paths.map((path) =>
    resolve(path !== STANDARD_INPUT && isFolder(path) ? path : dirname(path)),
  );
  const above = foldersUpFrom(folders[0] ?? ".");
  return above.find((folder) => folders.every((other) => isInside(other, folder))) ?? resolve();
}

async function corpusJobs({ path, bytes }: InputFile): Promise<Job[]> {
  const { readCorpus } = await import("../../corpus/read.ts");
  const content = bytes ?? readBytes(path, SIZE_LIMITS.corpus);
  const text = (): Iterable<string> => decodePieces(content, nameOf(path));
  const { records, skips } = readCorpus(text, path === STANDARD_INPUT ? "stdin" : path, schemes);
  const jobs: Job[] = skips.map(({ line, reason }) => ({
    fault: `${nameOf(path)}: line ${line} ${reason}.`,
  }));
  for (let at = 0; at < records.length; at += RECORDS_A_BATCH) {
    jobs.push({ corpus: path, records: records.slice(at, at + RECORDS_A_BATCH) });
  }
  return jobs;
}

async function namedFile(path: string): Promise<InputFile> {
  const format = formatByName(path) ?? SIDE_FILES[extname(path).toLowerCase()];
  if (format) return { path, format };
  const bytes =
    path === STANDARD_INPUT ? await readStandardInput() : readBytes(path, SIZE_LIMITS.pdf);
  return { path, bytes, format: formatByContent(bytes, nameOf(path)) };
}

async function jobsAt(path: string): Promise<Job[]> {
  if (path !== STANDARD_INPUT && attempt(path, () => statSync(path)).isDirectory())
    return searchFolder(path);
  const packed = packedFault(path);
  if (packed) return [packed];
  const file = await namedFile(path);
  return file.format === "corpus" ? corpusJobs(file) : [file];
}

/** Divides what lies at these PATHs into jobs, in the order in which results are given. */
export async function planJobs(paths: readonly string[]): Promise<Job[]> {
  // A shell's `submissions/*` names links that the user has never seen.
  const bound = paths.length > 1 ? commonFolder(paths) : undefined;
  const jobs: Job[][] = [];
  for (const path of new Set(paths)) {
    if (bound && escapes(path, bound)) jobs.push([leadsOut(path, bound)]);
    else jobs.push(await jobsAt(path).catch((error: unknown) => [skippedFor(error, path)]));
  }
  return jobs.flat();
}
