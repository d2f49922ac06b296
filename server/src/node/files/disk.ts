import * as fs from "node:fs";
import { isAbsolute, join, relative, resolve as absolute, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { URI } from "vscode-uri";
import { InputError } from "../../input-error.ts";
import type { Files } from "../../paper/files.ts";
import { decodeText } from "./text.ts";

/** The most that is read of one file, in megabytes. Each is far above any real one. */
export const SIZE_LIMITS = { source: 16, pdf: 128, corpus: 480 } as const;

export const uriOf = (path: string): string => URI.file(absolute(path)).toString();
export const pathOf = (uri: string): string => URI.parse(uri).fsPath;

/** Whether `path` is `folder` or lies below it, going by the names alone. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Runs a file operation, and words the system's refusal as one line about `name`. */
export function attempt<Result>(name: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (cause) {
    const reason = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new InputError(`${name}: ${reason}.`, { cause }) : cause;
  }
}

export function refuseOversize(name: string, size: number, megabytes: number): void {
  if (size > megabytes * 2 ** 20) {
    throw new InputError(`${name} is larger than the limit of ${megabytes} MB.`);
  }
}

/** Reads a regular file. A pipe or a device is refused unopened, because it may never end. */
export function readBytes(path: string, megabytes: number): Uint8Array {
  return attempt(path, () => {
    const stats = fs.statSync(path);
    if (!stats.isFile()) throw new InputError(`${path} is not a regular file.`);
    refuseOversize(path, stats.size, megabytes);
    return fs.readFileSync(path);
  });
}

export function readText(path: string, megabytes: number = SIZE_LIMITS.source): string {
  return decodeText(readBytes(path, megabytes), path);
}

/** Where a path leads once its links are followed, if anything is there. */
export function realPath(path: string): string | undefined {
  try {
    return fs.realpathSync.native(path);
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  const real = realPath(path);
  return !!real && attempt(path, () => fs.statSync(real)).isDirectory();
}

/** Whether a path seems to lie in a folder, and a link takes it elsewhere. */
export function escapes(path: string, folder: string): boolean {
  const real = realPath(path);
  return !!real && isInside(path, folder) && !isInside(real, realPath(folder) ?? folder);
}

/**
 * The files in the folder at the path `boundary`. Neither `..` nor a link leads out of it, and
 * `refused` is told of each file that would have.
 */
export function diskFiles(boundary: string, refused?: (uri: string) => void): Files {
  const realBoundary = realPath(boundary);
  const reach = (
    uri: string,
    refuse?: typeof refused,
  ): { path: string; stats: fs.Stats } | undefined => {
    if (!realBoundary || !uri.startsWith("file:")) return undefined;
    const path = pathOf(uri);
    // Merely looking at a network share, as in \input{//host/x}, would open a connection.
    const real = isInside(path, boundary) || isInside(path, realBoundary) ? realPath(path) : path;
    if (!real) return undefined;
    if (isInside(real, realBoundary))
      return { path, stats: attempt(path, () => fs.statSync(real)) };
    refuse?.(uri);
    return undefined;
  };
  return {
    read: (uri) =>
      new Promise((resolve) => {
        const found = reach(uri, refused);
        resolve(found && !found.stats.isDirectory() ? readText(found.path) : undefined);
      }),
    async list(folderUri) {
      const found = reach(folderUri);
      if (!found) return [];
      const entries = await fs.promises
        .readdir(found.path, { withFileTypes: true })
        .catch(() => []);
      return entries
        .filter(
          (entry) =>
            entry.isFile() ||
            (entry.isSymbolicLink() && !escapes(join(found.path, entry.name), boundary)),
        )
        .map(({ name }) => uriOf(join(found.path, name)))
        .sort();
    },
  };
}
