/** An assistant acts on text that strangers wrote, so it reaches only the folders that it was given. */
import { InputError } from "../../input-error.ts";
import { OutOfBounds } from "../../paper/files.ts";
import { isInside } from "../../paper/uri.ts";
import type { FileSystem, Location } from "../files/file-system.ts";
import type { Target } from "../inputs/input.ts";

const OUTSIDE = "lies outside the folders that CCS Lens may use here";

export interface ConfinedFiles extends FileSystem {
  /** Throws an `InputError` if it lies outside the roots. Its includes may reach its own root. */
  targetAt(location: Location): Promise<Target>;
}

/** Nothing outside the roots is read, listed or written, whether `..` or a link leads there. */
export async function confinedTo(
  files: FileSystem,
  given: readonly string[],
): Promise<ConfinedFiles> {
  const stats = await Promise.all(given.map((root) => files.stat(root)));
  const roots = [...new Set([...given, ...stats.flatMap((stat) => stat?.real ?? [])])];
  const rootOf = (uri: string): string | undefined => roots.find((root) => isInside(uri, root));

  // Merely looking at a network share would open a connection, so the name is judged first.
  const stat: FileSystem["stat"] = async (uri) => (rootOf(uri) ? files.stat(uri) : undefined);
  const isAllowed = async (uri: string): Promise<boolean> =>
    rootOf(uri) !== undefined && rootOf((await stat(uri))?.real ?? uri) !== undefined;
  async function allowed(uri: string): Promise<string> {
    if (await isAllowed(uri)) return uri;
    throw new OutOfBounds(`it ${OUTSIDE}.`);
  }

  // It has no `homeFolder`, whose settings may name a model anywhere.
  return {
    workingFolder: given[0] ?? files.workingFolder,
    stat,
    read: async (uri) => files.read(await allowed(uri)),
    readRange: async (uri, offset, length) => files.readRange(await allowed(uri), offset, length),
    list: async (folder) => files.list(await allowed(folder)),
    async replace(replacements) {
      for (const { uri } of replacements) await allowed(uri);
      await files.replace(replacements);
    },
    async targetAt(location) {
      if (await isAllowed(location.uri)) return { ...location, boundary: rootOf(location.uri) };
      throw new InputError(`${location.name} ${OUTSIDE}.`);
    },
  };
}
