import { ignoreInputError } from "../../input-error.ts";
import { OutOfBounds, type Files } from "../../paper/files.ts";
import { isInside, within } from "../../paper/uri.ts";
import type { FileSystem, Location } from "./file-system.ts";
import { locate } from "./locations.ts";
import { naming, readText } from "./read-file.ts";

/** Whether a file seems to lie in a folder, and a link takes it elsewhere. */
export async function escapes(files: FileSystem, uri: string, folder: string): Promise<boolean> {
  if (!isInside(uri, folder)) return false;
  const [inner, outer] = await Promise.all(
    [uri, folder].map((it) => files.stat(it).catch(ignoreInputError)),
  );
  return !!inner && !isInside(inner.real, outer?.real ?? folder);
}

/** The files that a paper may reach. Neither `..` nor a link leads out of the folder `boundary`. */
export function boundedFiles(files: FileSystem, boundary: Location): Files {
  const place = boundary.name === "." ? "this folder" : boundary.name;
  const realBoundary = files.stat(boundary.uri).then((it) => it?.real, ignoreInputError);
  async function reach(uri: string): Promise<"file" | "folder" | "other" | "outside" | undefined> {
    if (isInside(uri, boundary.uri) && files.openText?.(uri) !== undefined) return "file";
    const real = (await realBoundary) ?? boundary.uri;
    // Merely looking at a network share, as in \input{//host/x}, would open a connection.
    if (!isInside(uri, boundary.uri) && !isInside(uri, real)) return "outside";
    const stat = await files.stat(uri);
    return stat && (isInside(stat.real, real) ? stat.kind : "outside");
  }
  return {
    async read(uri) {
      const file = locate(boundary, uri);
      const kind = await naming(file.name, reach(uri));
      if (kind === "outside") throw new OutOfBounds(`${file.name} lies outside ${place}.`);
      return kind && kind !== "folder" ? readText(files, file) : undefined;
    },
    async list(folder) {
      if ((await reach(folder).catch(ignoreInputError)) !== "folder") return [];
      const entries = (await files.list(folder).catch(ignoreInputError)) ?? [];
      const listed = entries.filter(({ kind }) => kind === "file" || kind === "link");
      return listed.map(({ name }) => within(folder, name)).sort();
    },
  };
}

/** A text that stands alone, as on standard input: every file that it includes is missing. */
export function loneFile(uri: string, text: string): Files {
  return {
    read: (wanted) => Promise.resolve(wanted === uri ? text : undefined),
    list: () => Promise.resolve([]),
  };
}
