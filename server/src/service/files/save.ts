import { formatByFirstBytes, formatByName } from "../../formats/registry.ts";
import { InputError } from "../../input-error.ts";
import { applyEdits, type Edit } from "../../paper/edit.ts";
import type { Paper } from "../../paper/paper.ts";
import type { FileSystem, Location, Replacement } from "./file-system.ts";
import { locate } from "./locations.ts";
import { openElsewhere } from "./locks.ts";
import { readBytes, SIZE_LIMITS } from "./read-file.ts";
import { BYTE_ORDER_MARK, decodeText, encodeLike, hasUtf8Mark } from "./text.ts";

/** One file's text before and after its edits. */
export interface Revision extends Location {
  readonly before: string;
  readonly after: string;
  readonly edits: readonly Edit[];
}

/** The files are named in the way that the user named `known`. */
export function revisionsOf(paper: Paper, all: readonly Edit[], known: Location): Revision[] {
  return [...new Set(all.map(({ uri }) => uri))].map((uri) => {
    const before = paper.sources.get(uri) ?? "";
    const edits = all.filter((edit) => edit.uri === uri);
    return { ...locate(known, uri), before, edits, after: applyEdits(before, edits) };
  });
}

/** What a file's bytes become by a revision. A text keeps its encoding. */
export async function revisedBytes(original: Uint8Array, revision: Revision): Promise<Uint8Array> {
  const { uri, name, before, after } = revision;
  const format = formatByName(uri) ?? formatByFirstBytes(original);
  const revised =
    format?.kind === "binary"
      ? await (await format.load()).rewrite?.(original, before, after)
      : decodeText(original, name) === before && encodeLike(original, after, name);
  if (revised) return revised;
  throw new InputError(`${name} changed while it was being edited. Run the command again.`);
}

/** A revision with the byte order mark that reading dropped. A patch needs it on the first line. */
export function withByteOrderMark(original: Uint8Array, revision: Revision): Revision {
  if (!hasUtf8Mark(original)) return revision;
  return {
    ...revision,
    before: BYTE_ORDER_MARK + revision.before,
    after: BYTE_ORDER_MARK + revision.after,
    edits: revision.edits.map((edit) => ({ ...edit, start: edit.start + 1, end: edit.end + 1 })),
  };
}

/** Writes all of the files or none. */
export async function save(files: FileSystem, revisions: readonly Revision[]): Promise<void> {
  const replacements: Replacement[] = [];
  for (const revision of revisions) {
    const { uri, name } = revision;
    // That program would overwrite the edit when it saves.
    const open = await openElsewhere(files, revision);
    if (open) {
      throw new InputError(
        `${open.message} Close it, and try again. If it is not open, delete the lock file ${open.lock} beside it.`,
      );
    }
    const isBinary = formatByName(uri)?.kind === "binary";
    const before = await readBytes(files, revision, SIZE_LIMITS[isBinary ? "binary" : "corpus"]);
    replacements.push({ uri, name, before, after: await revisedBytes(before, revision) });
  }
  await files.replace(replacements);
}
