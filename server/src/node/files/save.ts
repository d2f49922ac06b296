import * as fs from "node:fs";
import { InputError } from "../../input-error.ts";
import { attempt, readBytes, SIZE_LIMITS } from "./disk.ts";
import { replaceFile } from "./replace-file.ts";
import { decodeText, encodeLike } from "./text.ts";

export interface Revision {
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

/** Does all that can be refused, and gives the step that writes. */
function prepare({ path, before, after }: Revision): () => void {
  const original = readBytes(path, SIZE_LIMITS.source);
  if (decodeText(original, path) !== before) {
    throw new InputError(`${path} changed while it was being fixed. Run the command again.`);
  }
  const bytes = encodeLike(original, after, path);
  return attempt(path, () => {
    // Replacing the link's target leaves the link in place.
    const real = fs.realpathSync(path);
    // A rename would overwrite even a file that its owner made read-only.
    fs.accessSync(real, fs.constants.W_OK);
    const like = fs.statSync(real);
    return () => {
      replaceFile(real, bytes, like.mode);
      attempt(path, () => {
        // A new file has the writer's umask and, under sudo or in a container, root as its owner.
        if (process.getuid?.() === 0) fs.chownSync(real, like.uid, like.gid);
        fs.chmodSync(real, like.mode);
      });
    };
  });
}

/** Writes each file atomically, in its own encoding. If one must be refused, none is written. */
export function saveRevisions(revisions: readonly Revision[]): void {
  for (const write of revisions.map(prepare)) write();
}
