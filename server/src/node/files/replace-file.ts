import { randomBytes } from "node:crypto";
import { readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "./attempt.ts";

/** The name of a file that is still being written, or whose writer was killed, with its process id. */
export const UNFINISHED = /\.(\d+)-[\da-f]{16}\.unfinished$/;

const swept = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** Removes what killed writers left. Once is enough, and a folder may get thousands of writes. */
function sweep(folder: string): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  try {
    for (const name of readdirSync(folder)) {
      const writer = UNFINISHED.exec(name)?.[1];
      if (writer && !isRunning(Number(writer))) rmSync(join(folder, name), { force: true });
    }
  } catch {
    // Another user's leftover must not stop this write.
  }
}

/** A new name for a temporary file. It is removed by a later writer if this process is killed. */
export function temporaryBeside(path: string): string {
  sweep(dirname(path));
  return `${path}.${process.pid}-${randomBytes(8).toString("hex")}.unfinished`;
}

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
  const unfinished = temporaryBeside(path);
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
