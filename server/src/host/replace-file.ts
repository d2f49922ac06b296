import { randomUUID } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { attempt } from "./disk.ts";

/** The end of the name of a file that is still being written, or whose writer was killed. */
export const UNFINISHED = ".unfinished";

/**
 * Puts a whole file in place or, if the disk fills or the process dies, leaves the old one as it was.
 * write-file-atomic would not do: it takes a short write on a full disk for a whole one.
 */
export function replaceFile(path: string, content: Uint8Array | string, mode?: number): void {
  const unfinished = `${path}.${randomUUID()}${UNFINISHED}`;
  attempt(path, () => {
    try {
      writeFileSync(unfinished, content, { mode, flush: true });
      renameSync(unfinished, path);
    } finally {
      rmSync(unfinished, { force: true });
    }
  });
}
