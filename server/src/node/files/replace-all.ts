import * as fs from "node:fs";
import { InputError } from "../../input-error.ts";
import { attempt } from "./attempt.ts";
import { temporaryBeside } from "./replace-file.ts";

export interface Replacement {
  readonly path: string;
  /** What a message calls it. */
  readonly name: string;
  readonly before: Uint8Array;
  readonly after: Uint8Array;
}

interface Staged extends Replacement {
  /** The two contents, each in a temporary file beside `path`. */
  readonly copies: { readonly before: string; readonly after: string };
  /** A rename would cut a hard link, or take the file from its owner or group. */
  inPlace: boolean;
}

function stage(file: Staged): void {
  // A rename would overwrite even a file that its owner made read-only.
  fs.accessSync(file.path, fs.constants.W_OK);
  const { mode, uid, gid, nlink } = fs.statSync(file.path);
  file.inPlace = nlink > 1;
  for (const version of ["before", "after"] as const) {
    const copy = file.copies[version];
    fs.writeFileSync(copy, file[version], { mode: 0o600, flush: true });
    try {
      fs.chownSync(copy, uid, gid);
      fs.chmodSync(copy, mode);
    } catch {
      file.inPlace = true;
    }
  }
}

function put(file: Staged, version: "before" | "after"): void {
  if (!file.inPlace) {
    fs.renameSync(file.copies[version], file.path);
    return;
  }
  // The file is never emptied first, so putting the old content back needs no more room.
  fs.writeFileSync(file.path, file[version], { flag: "r+", flush: true });
  fs.truncateSync(file.path, file[version].length);
}

/** Gives a sentence for each file that could not be put back. Its old text then stays beside it. */
function rollBack(files: readonly Staged[], temporary: Set<string>): string[] {
  const states: string[] = [];
  for (const file of files.toReversed()) {
    try {
      // While a later file lacks its text, the one that it moved to must keep it.
      if (states.length === 0) put(file, "before");
      else states.push(`${file.name} has the edit.`);
    } catch {
      temporary.delete(file.copies.before);
      states.push(
        `${file.name} could not be put back. Its old text is in ${file.copies.before}, which you should rename now.`,
      );
    }
  }
  return states;
}

/**
 * Writes all of the files or none. Each is staged before any is replaced. Those that grow go first,
 * so if the process dies, text that moves between two files is in both, and never in neither.
 */
export function replaceAll(replacements: readonly Replacement[]): void {
  const growth = ({ before, after }: Replacement): number => after.length - before.length;
  const temporary = new Set<string>();
  const written: Staged[] = [];
  try {
    const staged = replacements
      .toSorted((a, b) => growth(b) - growth(a))
      .map((replacement) =>
        attempt(replacement.name, () => {
          // Replacing a link's target leaves the link in place.
          const path = fs.realpathSync(replacement.path);
          const copies = { before: temporaryBeside(path), after: temporaryBeside(path) };
          temporary.add(copies.before).add(copies.after);
          const file = { ...replacement, path, copies, inPlace: false };
          stage(file);
          return file;
        }),
      );
    for (const file of staged) {
      // A write in place can fail halfway, and a rename cannot.
      if (file.inPlace) written.push(file);
      attempt(file.name, () => {
        put(file, "after");
      });
      if (!file.inPlace) written.push(file);
    }
  } catch (cause) {
    const state = rollBack(written, temporary).join(" ") || "No file was changed.";
    throw cause instanceof InputError
      ? new InputError(`${cause.message} ${state}`, { cause })
      : cause;
  } finally {
    for (const path of temporary) fs.rmSync(path, { force: true });
  }
}
