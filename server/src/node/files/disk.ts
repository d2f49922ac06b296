import * as fs from "node:fs";
import { homedir } from "node:os";
import { resolve, sep } from "node:path";
import { URI } from "vscode-uri";
import { InputError } from "../../input-error.ts";
import type { FileStat, FileSystem, Location } from "../../service/files/file-system.ts";
import { refuseOversize } from "../../service/files/read-file.ts";
import { attempt } from "./attempt.ts";
import { replaceAll } from "./replace-all.ts";

export const uriOf = (path: string): string => URI.file(resolve(path)).toString();
export const pathOf = (uri: string): string => URI.parse(uri).fsPath;

/** A path as the user gave it. */
export const locationOf = (path: string): Location => ({
  uri: uriOf(path),
  name: path.replaceAll(sep, "/").replace(/(?<=[^/])\/+$/, ""),
});

/** Where a path leads once its links are followed, if anything is there. */
export function realPath(path: string): string | undefined {
  return fs.existsSync(path) ? fs.realpathSync.native(path) : undefined;
}

function kindOf(entry: fs.Stats | fs.Dirent): FileStat["kind"] {
  if (entry.isFile()) return "file";
  return entry.isDirectory() ? "folder" : "other";
}

function readRange(path: string, offset: number, length: number): Uint8Array {
  const [file, bytes] = [fs.openSync(path, "r"), new Uint8Array(length)];
  try {
    return bytes.subarray(0, fs.readSync(file, bytes, 0, length, offset));
  } finally {
    fs.closeSync(file);
  }
}

/** A short operation costs less here and now than on Node's own thread pool. */
const now = <Result>(operation: () => Result): Promise<Result> =>
  Promise.resolve().then(() => attempt(undefined, operation));

export function diskFileSystem(): FileSystem {
  return {
    workingFolder: uriOf("."),
    homeFolder: uriOf(homedir()),
    stat: (uri) =>
      now(() => {
        const real = uri.startsWith("file:") ? realPath(pathOf(uri)) : undefined;
        if (!real) return undefined;
        const stats = fs.statSync(real);
        return {
          kind: kindOf(stats),
          size: stats.size,
          real: uriOf(real),
          modified: stats.mtimeMs,
        };
      }),
    read: (uri) => now(() => fs.readFileSync(pathOf(uri))),
    readRange: (uri, offset, length) => now(() => readRange(pathOf(uri), offset, length)),
    list: (folder) =>
      now(() =>
        fs.readdirSync(pathOf(folder), { withFileTypes: true }).map((entry) => ({
          name: entry.name,
          kind: entry.isSymbolicLink() ? "link" : kindOf(entry),
        })),
      ),
    replace: (files) =>
      now(() => {
        replaceAll(files.map((file) => ({ ...file, path: pathOf(file.uri) })));
      }),
  };
}

/** Reads a file that is not a paper, such as a model or a taxonomy. */
export function readFileUpTo(path: string, megabytes: number): Uint8Array {
  return attempt(path, () => {
    const stats = fs.statSync(path);
    if (!stats.isFile()) throw new InputError(`${path} is not a regular file.`);
    refuseOversize(path, stats.size, megabytes);
    return fs.readFileSync(path);
  });
}
