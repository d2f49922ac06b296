/** The second step of a run: group a job's files into papers, and read each paper once. */
import { ignoreInputError } from "../../input-error.ts";
import { memoize } from "../../memoize.ts";
import { FileGraph } from "../../paper/file-graph.ts";
import type { Files } from "../../paper/files.ts";
import { boundedFiles } from "../files/bounded-files.ts";
import type { Location } from "../files/file-system.ts";
import { locate } from "../files/locations.ts";
import type { Host } from "../ports.ts";
import { isCompiled, pdfOf } from "./group.ts";
import { skippedFor, type InputFile, type PaperInput, type RecordInput } from "./input.ts";
import type { Job } from "./plan.ts";
import { readFound, readNamed, type Found } from "./read-input.ts";

/** Gives the function that reads the jobs of one run, on one thread. */
export function jobReader(host: Host): (job: Job) => AsyncGenerator<Found | RecordInput> {
  // Each job has a graph of its own, but a large folder is listed only once for all of them.
  const filesByFolder = new Map<string, Files>();
  function graphOf(folder: Location): FileGraph {
    let files = filesByFolder.get(folder.uri);
    if (!files) {
      const { read, list } = boundedFiles(host.files, folder);
      filesByFolder.set(folder.uri, (files = { read, list: memoize(list) }));
    }
    return new FileGraph(files);
  }

  return async function* (job): AsyncGenerator<Found | RecordInput, void, void> {
    if ("skipped" in job) return yield job;
    if ("records" in job)
      return yield* job.records.map((row) => ({ ...row, id: row.record.id, file: job.corpus }));
    // Each zip is a boundary of its own.
    const graphs = new Map<string, FileGraph>();
    const graphFor = ({ searched, boundary }: InputFile): FileGraph | undefined => {
      if (!searched || !boundary) return undefined;
      if (!graphs.has(boundary)) graphs.set(boundary, graphOf(locate(searched, boundary)));
      return graphs.get(boundary);
    };
    const papers = new Map<string, PaperInput>();
    // Without a PDF to pair, each paper is passed on as soon as it is read.
    const waits = job.files.length > 1 && job.files.some(isCompiled);
    for (const file of job.files) {
      const graph = graphFor(file);
      const reading = graph ? readFound(host, file, graph) : readNamed(host, file);
      for (const found of await reading.catch((error: unknown) => [skippedFor(error, file)])) {
        if (!("paper" in found)) yield found;
        else if (!papers.has(found.paper.uri)) {
          papers.set(found.paper.uri, found);
          if (!waits) yield found;
        }
      }
    }
    if (waits) yield* withPdfs(host, [...papers.values()], job.files);
    for (const { limitsMet } of graphs.values())
      for (const skipped of limitsMet) yield { skipped, minor: true };
  };
}

/** The papers, with each source and its PDF as one. */
function withPdfs(host: Host, papers: PaperInput[], files: readonly InputFile[]): PaperInput[] {
  const paired = new Set<PaperInput>();
  const joined = papers.map((source): PaperInput => {
    if (isCompiled(source.file)) return source;
    // The search does not read a PDF that has its source's name.
    const twin = files.find((file) => isCompiled(file) && file.madeFrom === source.paper.uri);
    if (twin) {
      const read = (): Promise<PaperInput | undefined> =>
        readNamed(host, twin).then((found) => found.find((it) => "paper" in it), ignoreInputError);
      return { ...source, pdf: read };
    }
    const pdf = pdfOf(source, papers);
    if (!pdf || paired.has(pdf)) return source;
    paired.add(pdf);
    return { ...source, pdf: () => Promise.resolve(pdf) };
  });
  return joined.filter((paper) => !paired.has(paper));
}
