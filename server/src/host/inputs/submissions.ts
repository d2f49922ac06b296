import { dirname, join, relative, sep } from "node:path";
import type { Fault } from "./input-file.ts";
import type { Job } from "./jobs.ts";

/** The folders of a chair's run that have given no result yet. None may go missing without a word. */
export class Submissions {
  readonly #silent = new Set<string>();

  /** Each of several PATHs is a submission, and so is each folder in a single one. */
  constructor(paths: readonly string[], jobs: readonly Job[]) {
    for (const job of jobs) {
      if (!("path" in job) || !job.searched) continue;
      const [first = "", ...below] = relative(job.searched, job.path).split(sep);
      if (paths.length > 1) this.#silent.add(dirname(join(job.searched, first)));
      else if (below.length > 0) this.#silent.add(join(job.searched, first));
    }
  }

  /** Notes the path of a paper's file, or a fault that starts with a path. */
  heardOf(path: string): void {
    for (let folder = path; folder !== dirname(folder); folder = dirname(folder))
      this.#silent.delete(folder);
  }

  silent(): Fault[] {
    return [...this.#silent].map((folder) => ({
      fault: `${folder} is not checked: no paper was found in it.`,
      minor: true,
    }));
  }
}
