import { InputError } from "../../../server/src/input-error.ts";
import { baseName, folderOf, foldersUpFrom, within } from "../../../server/src/paper/uri.ts";
import type { FileSystem } from "../../../server/src/service/files/file-system.ts";
import type { FileSet } from "./source.ts";

export const ROOT = "page:/files";

const refuse = (reason: string): Promise<never> => Promise.reject(new InputError(reason));

const bytesOf = (blob: Blob | undefined): Promise<Uint8Array> =>
  blob?.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => refuse("it has changed or moved since you chose it. Choose it again."),
  ) ?? refuse("no such file.");

/** The files that the user gave, below `ROOT`. Each is read only when it is needed. */
export function fileSystemOf(given: FileSet): FileSystem {
  const files = new Map([...given].map(([path, file]) => [within(ROOT, path), file]));
  const folders = new Map([[ROOT, new Set<string>()]]);
  for (const uri of [...files.keys()].flatMap((file) => foldersUpFrom(file).slice(0, -2)))
    folders.set(folderOf(uri), (folders.get(folderOf(uri)) ?? new Set<string>()).add(uri));
  const kindOf = (uri: string): "file" | "folder" => (files.has(uri) ? "file" : "folder");

  return {
    workingFolder: ROOT,
    stat: (uri) =>
      Promise.resolve(
        files.has(uri) || folders.has(uri)
          ? { kind: kindOf(uri), size: files.get(uri)?.size ?? 0, real: uri }
          : undefined,
      ),
    list: (folder) =>
      Promise.resolve(
        [...(folders.get(folder) ?? [])].map((uri) => ({ name: baseName(uri), kind: kindOf(uri) })),
      ),
    read: (uri) => bytesOf(files.get(uri)),
    readRange: (uri, offset, length) => bytesOf(files.get(uri)?.slice(offset, offset + length)),
    replace: () => refuse("A page cannot change your files."),
  };
}
