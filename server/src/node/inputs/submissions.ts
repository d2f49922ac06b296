import { dirname, normalize } from "node:path";
import { isFolder } from "../files/disk.ts";
import type { Skipped } from "./input-file.ts";
import { foldersIn } from "./search-folder.ts";

/** The folders of a chair's run that have given no result yet. None may go missing without a word. */
export class Submissions {
  readonly #silent: Set<string>;

  /** Each folder among several PATHs is a submission, and so is each in a single one, unless that is the user's own. */
  constructor(paths: readonly string[], isOwn: boolean) {
    const named = paths.filter(isFolder).map((path) => normalize(path).replace(/(?<=.)[\\/]$/, ""));
    const inside = isOwn ? [] : paths.flatMap(foldersIn);
    this.#silent = new Set(paths.length > 1 ? named : inside);
  }

  /** Notes the path of a paper's file, or a fault that starts with a path. */
  heardOf(path: string): void {
    for (let inner = path; inner !== dirname(inner); inner = dirname(inner))
      this.#silent.delete(dirname(inner));
  }

  silent(): Skipped[] {
    return [...this.#silent].map((folder) => ({
      fault: `${folder} is not checked: no paper was found in it.`,
      minor: true,
    }));
  }
}
