import { formatByName } from "../../formats/registry.ts";
import { baseName, beside } from "../../paper/uri.ts";
import type { FileSystem, Location } from "./file-system.ts";
import { naming } from "./read-file.ts";

/** Says that a word processor has the file open, if its lock file stands beside it. */
export async function openElsewhere(
  files: FileSystem,
  { uri, name }: Location,
): Promise<{ readonly message: string; readonly lock: string } | undefined> {
  const format = formatByName(uri);
  if (format?.kind !== "binary") return undefined;
  for (const lock of format.lockFiles?.(baseName(uri)) ?? []) {
    if (await naming(name, files.stat(beside(uri, lock))))
      return { message: `${name} is open in ${format.name} or LibreOffice.`, lock };
  }
  return undefined;
}
