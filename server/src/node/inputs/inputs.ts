import { dirname } from "node:path";
import { InputError } from "../../input-error.ts";
import type { Files } from "../../paper/files.ts";
import type { Paper } from "../../paper/paper.ts";
import type { PaperRecord } from "../../paper/record.ts";
import { escapes, isInside, readBytes, refuseOversize, SIZE_LIMITS, uriOf } from "../files/disk.ts";
import { decodeText } from "../files/text.ts";
import {
  skippedFor,
  formatByName,
  isPart,
  nameOf,
  pathBeside,
  type Skipped,
  type InputFile,
} from "./input-file.ts";
import { planJobs, type Job } from "./jobs.ts";

export interface PaperInput {
  /** The path of its root file. */
  readonly id: string;
  readonly paper: Paper;
  /** The file through which it was found. */
  readonly file: InputFile;
  /** What it was read through; absent for a PDF. */
  readonly files?: Files;
  /** The URI of a file that it includes and may not reach. */
  readonly refused?: string;
}

export interface RecordInput {
  readonly id: string;
  readonly record: PaperRecord;
  /** The corpus file, and the record's line in it. */
  readonly path: string;
  readonly line: number;
}

export type Input = PaperInput | RecordInput;

/** A search meets a paper's chapters one after another, and each would read the whole paper again. */
let lastFound: PaperInput | undefined;

/** Whether it is an untitled Markdown file of the paper that was just found, in that paper's folder. */
function isChapterOf(
  { id, paper, file: first }: PaperInput,
  file: InputFile,
  text: string,
): boolean {
  return (
    file.format === "markdown" &&
    file.searched === first.searched &&
    uriOf(file.path) !== paper.uri &&
    paper.sources.get(uriOf(file.path)) === text &&
    isInside(file.path, dirname(id)) &&
    !/^title ?:|^\W{0,8}abstract/im.test(text)
  );
}

async function readSource(file: InputFile): Promise<PaperInput | undefined> {
  const name = nameOf(file.path);
  if (file.bytes) refuseOversize(name, file.bytes.length, SIZE_LIMITS.source);
  const text = decodeText(file.bytes ?? readBytes(file.path, SIZE_LIMITS.source), name);
  const empty = !text.trim();
  // The search finds the root anyway, which spares a root search from each part.
  if (file.searched && !empty && isPart(file, text)) return undefined;
  if (lastFound && isChapterOf(lastFound, file, text)) return lastFound;
  const { readProject } = await import("./project.ts");
  const { paper, files, refused } = await readProject(file, text);
  // A paper may well include a part that is still to be written.
  if (empty && paper.uri === uriOf(file.path)) throw new InputError(`${name} is empty.`);
  const bare = file.bytes && file.format === "markdown" && !paper.title && !paper.abstract;
  const input = {
    id: pathBeside(file, paper.uri),
    paper: bare ? { ...paper, abstract: text.trim() } : paper,
    file,
    files,
    refused,
  };
  if (file.searched && paper.isPaper) lastFound = input;
  return input;
}

async function hasSource({ twin, searched = "" }: InputFile): Promise<boolean> {
  const format = twin && formatByName(twin);
  if (!format || escapes(twin, searched)) return false;
  const source = await readSource({ path: twin, format, searched }).catch(() => undefined);
  return source?.paper.isPaper ?? false;
}

async function readPrinted(file: InputFile): Promise<PaperInput | undefined> {
  if (await hasSource(file)) return undefined;
  const bytes = file.bytes ?? readBytes(file.path, SIZE_LIMITS.pdf);
  if (bytes.length === 0) throw new InputError(`${file.path} is empty.`);
  const { readPdf } = await import("../pdf/read.ts");
  return { id: file.path, paper: await readPdf(uriOf(file.path), bytes), file };
}

/** What a job holds. Of a searched folder's files only papers count; a named file always does. */
export async function readJob(job: Job): Promise<(Input | Skipped)[]> {
  if ("fault" in job) return [job];
  if ("records" in job) {
    return job.records.map(({ record, line }) => ({
      id: record.id,
      record,
      path: job.corpus,
      line,
    }));
  }
  try {
    const input = await (job.format === "pdf" ? readPrinted(job) : readSource(job));
    if (!input || (job.searched && !input.paper.isPaper)) return [];
    if (!input.refused) return [input];
    const fault = `${input.id} is read without ${pathBeside(job, input.refused)}, which lies outside the folder being checked.`;
    return [{ fault, minor: true }, input];
  } catch (error) {
    return [skippedFor(error, job.path)];
  }
}

/** The papers and corpus records at these PATHs, each paper once, and why any could not be read. */
export async function* readInputs(paths: readonly string[]): AsyncGenerator<Input | Skipped> {
  const roots = new Set<string>();
  for (const job of await planJobs(paths)) {
    for (const input of await readJob(job)) {
      if ("paper" in input && roots.has(input.paper.uri)) continue;
      if ("paper" in input) roots.add(input.paper.uri);
      yield input;
    }
  }
}
