import type { Files } from "../../paper/files.ts";
import { LARGEST_PROJECT } from "../../paper/neighbours.ts";
import { formatByName } from "./input-file.ts";

/** What else each collection holds, by its URI. It lasts as long as the run. */
const sideFiles = new Map<string, string[]>();

/**
 * Lists folders for a paper that looks for its side files. A collection is listed once, and without
 * its papers, or else each of them would go through all of the others.
 */
export function listSideFiles(files: Files, boundary: string): Files["list"] {
  return async (folder) => {
    const key = `${boundary}\0${folder}`;
    const known = sideFiles.get(key);
    if (known) return known;
    const uris = await files.list(folder);
    const counts = new Map<string | undefined, number>();
    for (const format of uris.map(formatByName)) {
      if (format) counts.set(format, (counts.get(format) ?? 0) + 1);
    }
    const rest = uris.filter((uri) => (counts.get(formatByName(uri)) ?? 0) <= LARGEST_PROJECT);
    if (rest.length < uris.length) sideFiles.set(key, rest);
    return rest;
  };
}
