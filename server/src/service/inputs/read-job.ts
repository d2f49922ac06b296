/** The second step of a run: group a job's files into papers, and read each paper once. */
import { memoize } from "../../memoize.ts";
import { FileGraph } from "../../paper/file-graph.ts";
import type { Files } from "../../paper/files.ts";
import { boundedFiles } from "../files/bounded-files.ts";
import type { Location } from "../files/file-system.ts";
import type { Host } from "../ports.ts";
import { skippedFor, type RecordInput } from "./input.ts";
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

  return async function* (job) {
    if ("skipped" in job) return yield job;
    if ("records" in job)
      return yield* job.records.map((row) => ({ ...row, id: row.record.id, file: job.corpus }));
    const searched = job.files[0]?.searched;
    const graph = searched && graphOf(searched);
    const roots = new Set<string>();
    for (const file of job.files) {
      const reading = graph ? readFound(host, file, graph) : readNamed(host, file);
      for (const found of await reading.catch((error: unknown) => [skippedFor(error, file)])) {
        if (!("paper" in found && roots.has(found.paper.uri))) yield found;
        if ("paper" in found) roots.add(found.paper.uri);
      }
    }
    for (const skipped of graph?.limitsMet ?? []) yield { skipped, minor: true };
  };
}
