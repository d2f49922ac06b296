import { randomUUID } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { attempt } from "./disk.ts";

/** The end of the name of a file that is still being written, or whose writer was killed. */
export const UNFINISHED = ".unfinished";

/**
 * Puts a whole file in place or, if the disk fills or the process dies, leaves the old one as it was.
 * write-file-atomic would not do: it takes a short write on a full disk for a whole one.
 * `lastCheck` runs when only the swap is left, and may throw to call it off.
 */
export function replaceFile(
  path: string,
  content: Uint8Array | string,
  mode?: number,
  lastCheck?: () => void,
): void {
  const unfinished = `${path}.${randomUUID()}${UNFINISHED}`;
  attempt(path, () => {
    try {
      writeFileSync(unfinished, content, { mode, flush: true });
      lastCheck?.();
      renameSync(unfinished, path);
    } finally {
      rmSync(unfinished, { force: true });
    }
  });
}
