import { statSync } from "node:fs";
import { appendFile, open, readdir, rm, truncate } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../input-error.ts";
import { memberAt } from "./members.ts";
import { decodeEntry, encodeEntry, FORMAT, type Entry } from "./warc.ts";

const FILE_NAME = /^\d{5,}\.warc\.gz$/;

/** Where a record starts. */
export interface RecordLocation {
  readonly path: string;
  readonly offset: number;
}

/**
 * A folder of WARC files, one for each run. A file never changes after its run has ended. This is
 * the collector's only state: the corpus and the point at which to resume are computed from it.
 */
export class Archive {
  #end: RecordLocation;

  private constructor(
    readonly paths: readonly string[],
    next: string,
  ) {
    this.#end = { path: next, offset: 0 };
  }

  /** The caller holds the folder's lock. */
  static async open(folder: string): Promise<Archive> {
    const names = (await readdir(folder)).filter((name) => FILE_NAME.test(name));
    names.sort((a, b) => parseInt(a) - parseInt(b));
    const next = String(parseInt(names.at(-1) ?? "0") + 1).padStart(5, "0");
    const paths = names.map((name) => join(folder, name));
    return new Archive(paths, join(folder, `${next}.warc.gz`));
  }

  /**
   * The entries of earlier runs, oldest first, each with the share of the archive read so far.
   * Removes a last record that is incomplete because its run was killed.
   */
  async *entries(): AsyncGenerator<{ entry: Entry; location: RecordLocation; share: number }> {
    const total = this.paths.reduce((sum, path) => sum + statSync(path).size, 0);
    let done = 0;
    for (const path of this.paths) {
      for await (const { entry, location, length } of entriesOf(path, path === this.paths.at(-1))) {
        done += length;
        if (entry) yield { entry, location, share: done / total };
      }
    }
  }

  async append(entry: Entry): Promise<RecordLocation> {
    if (this.#end.offset === 0) await this.#write({ type: "start", format: FORMAT }, "ax");
    return this.#write(entry, "a");
  }

  async #write(entry: Entry, flag: "a" | "ax"): Promise<RecordLocation> {
    const location = this.#end;
    const member = await encodeEntry(entry);
    await appendFile(location.path, member, { flag });
    this.#end = { path: location.path, offset: location.offset + member.length };
    return location;
  }
}

export async function entryAt(location: RecordLocation): Promise<Entry | undefined> {
  const file = await open(location.path);
  const member = await memberAt(file, location.offset).finally(() => file.close());
  if (typeof member === "string") throw damaged(location);
  return decodeEntry(member.content);
}

/** Each run repairs the newest file, so an incomplete record in an older file is damage. */
async function* entriesOf(
  path: string,
  isNewest: boolean,
): AsyncGenerator<{ entry?: Entry; location: RecordLocation; length: number }> {
  const { size } = statSync(path);
  const file = await open(path);
  let offset = 0;
  try {
    do {
      const member = await memberAt(file, offset);
      if (member === "cut" && isNewest) break;
      if (typeof member === "string") throw damaged({ path, offset });
      const entry = await decodeEntry(member.content);
      if (offset === 0) checkFormat(path, entry);
      yield { entry, location: { path, offset }, length: member.end - offset };
      offset = member.end;
    } while (offset < size);
  } finally {
    await file.close();
  }
  if (offset === 0) await rm(path);
  else if (offset < size) await truncate(path, offset);
}

function checkFormat(path: string, first: Entry | undefined): void {
  if (first?.type !== "start") {
    throw new InputError(`${path} was not written by ccs-lens collect. Move it out of the folder.`);
  }
  if (first.format !== FORMAT) {
    throw new InputError(
      `${path} is in format ${first.format}, and this version reads format ${FORMAT}. Update CCS Lens.`,
    );
  }
}

function damaged({ path, offset }: RecordLocation): InputError {
  return new InputError(
    `${path} is damaged from byte ${offset}. Restore it, cut it to that length, or move it out of the folder.`,
  );
}
