import { InputError } from "../../input-error.ts";
import { applyEdits, type Edit } from "../../paper/edit.ts";
import type { Paper } from "../../paper/paper.ts";
import type { FileSystem, Location, Replacement } from "./file-system.ts";
import { locate } from "./locations.ts";
import { readBytes, SIZE_LIMITS } from "./read-file.ts";
import { decodeText, encodeLike } from "./text.ts";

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

/** Writes all of the files, each in its own encoding, or none. */
export async function save(files: FileSystem, revisions: readonly Revision[]): Promise<void> {
  const replacements: Replacement[] = [];
  for (const { uri, name, before, after } of revisions) {
    const original = await readBytes(files, { uri, name }, SIZE_LIMITS.source);
    if (decodeText(original, name) !== before)
      throw new InputError(`${name} changed while it was being edited. Run the command again.`);
    replacements.push({ uri, name, before: original, after: encodeLike(original, after, name) });
  }
  await files.replace(replacements);
}
