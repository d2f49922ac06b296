import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { replaceFile } from "../node/files/replace-file.ts";
import { InputError } from "../input-error.ts";
import type { PaperRecord } from "../paper/record.ts";

const readIfPresent = (path: string): Buffer =>
  existsSync(path) ? readFileSync(path) : Buffer.alloc(0);

/** A `corpus.jsonl` that is replaced only if the collector wrote it and nobody has edited it. */
export class CorpusFile {
  constructor(
    readonly path: string,
    /** A file with the SHA-256 digests of what the collector wrote, one a line. */
    private readonly digestsPath: string,
  ) {}

  /** Returns the digest of the current file. Throws if the collector did not write that. */
  verify(): string {
    const content = readIfPresent(this.path);
    const digest = hash("sha256", content);
    if (content.length === 0 || readIfPresent(this.digestsPath).includes(digest)) return digest;
    throw new InputError(
      `${this.path} was not written by ccs-lens collect, or was edited since. Rename it, or choose another --out.`,
    );
  }

  write(records: readonly PaperRecord[]): void {
    const content = Buffer.concat(records.map((it) => Buffer.from(`${JSON.stringify(it)}\n`)));
    // Keep the old digest too, in case the run is killed between the two writes.
    replaceFile(this.digestsPath, `${this.verify()}\n${hash("sha256", content)}\n`);
    replaceFile(this.path, content);
  }
}
