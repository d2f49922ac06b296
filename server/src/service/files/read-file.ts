import { InputError } from "../../input-error.ts";
import type { FileStat, FileSystem, Location } from "./file-system.ts";
import { decodeText } from "./text.ts";

/** The most that is read of one file, in megabytes. Each is far above any real one. */
export const SIZE_LIMITS = { source: 16, binary: 128, corpus: 480 } as const;

export function refuseOversize(name: string, size: number, megabytes: number): void {
  if (size > megabytes * 2 ** 20) {
    throw new InputError(`${name} is larger than the limit of ${megabytes} MB.`);
  }
}

/** Puts a file's name before the reason why the file system refused. */
export function naming<Result>(name: string, operation: Promise<Result>): Promise<Result> {
  return operation.catch((cause: unknown) => {
    throw cause instanceof InputError
      ? new InputError(`${name}: ${cause.message}`, { cause })
      : cause;
  });
}

export async function requireStat(files: FileSystem, { uri, name }: Location): Promise<FileStat> {
  const stat = await naming(name, files.stat(uri));
  if (!stat) throw new InputError(`${name}: no such file or directory.`);
  return stat;
}

/** Reads a regular file. A pipe or a device is refused unopened, because it may never end. */
export async function readBytes(
  files: FileSystem,
  file: Location,
  megabytes: number,
): Promise<Uint8Array> {
  const { kind, size } = await requireStat(files, file);
  if (kind !== "file") throw new InputError(`${file.name} is not a regular file.`);
  refuseOversize(file.name, size, megabytes);
  return naming(file.name, files.read(file.uri));
}

export async function readText(files: FileSystem, file: Location): Promise<string> {
  const open = files.openText?.(file.uri);
  if (open !== undefined) refuseOversize(file.name, open.length, SIZE_LIMITS.source);
  return open ?? decodeText(await readBytes(files, file, SIZE_LIMITS.source), file.name);
}
