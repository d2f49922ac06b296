import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { replaceFile } from "../node/files/replace-file.ts";
import { InputError } from "../input-error.ts";
import type { PaperRecord } from "../paper/record.ts";

/** A `corpus.jsonl` that is replaced only while it holds just what a run wrote there. */
export class CorpusFile {
  constructor(
    readonly path: string,
    /** A file of the SHA-256 digests of what was written, a line each. */
    private readonly digestsPath: string,
  ) {}

  /** Refuses a corpus that someone else made or edited. Returns the digest of the one there. */
  async claim(): Promise<string> {
    const content = await readIfPresent(this.path);
    const digest = digestOf(content);
    if (content.length > 0 && !(await readIfPresent(this.digestsPath)).includes(digest)) {
      throw new InputError(
        `${this.path} was not written by ccs-lens collect, or was edited since. Rename it, or choose another --out.`,
      );
    }
    return digest;
  }

  async write(records: readonly PaperRecord[]): Promise<void> {
    const lines = records.map((record) => Buffer.from(`${JSON.stringify(record)}\n`));
    const content = Buffer.concat(lines);
    // Both digests stand until the next run, so a kill between the writes leaves a corpus of ours.
    replaceFile(this.digestsPath, `${await this.claim()}\n${digestOf(content)}\n`);
    replaceFile(this.path, content);
  }
}

function digestOf(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

async function readIfPresent(path: string): Promise<Buffer> {
  try {
    return await readFile(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}
