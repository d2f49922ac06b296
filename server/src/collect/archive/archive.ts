import { statSync } from "node:fs";
import { appendFile, open, readdir, rm, truncate } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../input-error.ts";
import { memberAt } from "./members.ts";
import { decodeEntry, encodeEntry, FORMAT, type Entry } from "./warc.ts";

const FILE_NAME = /^\d{5,}\.warc\.gz$/;

/** Where a record starts. */
export interface Place {
  readonly path: string;
  readonly offset: number;
}

interface Reading {
  readonly entry: Entry;
  readonly place: Place;
  /** How much of the archive has been read, from 0 to 1. */
  readonly share: number;
}

/**
 * A folder of WARC files, one for each run, which are never changed once their run has ended. It is
 * all that a run remembers: the corpus and the place to resume are worked out from its entries.
 */
export class Archive {
  #end: Place;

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

  /** The entries of earlier runs, oldest first. Drops a last record that a kill has cut off. */
  async *entries(): AsyncGenerator<Reading> {
    const sizes = this.paths.map((path) => statSync(path).size);
    const total = sizes.reduce((sum, size) => sum + size, 0);
    let before = 0;
    for (const [at, path] of this.paths.entries()) {
      const cut = yield* entriesOf(path, (offset) => (before + offset) / total);
      before += sizes[at] ?? 0;
      if (cut === undefined) continue;
      // Each run mends the file before its own, so a cut in an older one is no kill's doing.
      if (path !== this.paths.at(-1)) throw damaged({ path, offset: cut });
      await (cut > 0 ? truncate(path, cut) : rm(path));
    }
  }

  async append(entry: Entry): Promise<Place> {
    if (this.#end.offset === 0) await this.#write({ type: "start", format: FORMAT }, "ax");
    return this.#write(entry, "a");
  }

  async #write(entry: Entry, flag: "a" | "ax"): Promise<Place> {
    const place = this.#end;
    const member = await encodeEntry(entry);
    await appendFile(place.path, member, { flag });
    this.#end = { path: place.path, offset: place.offset + member.length };
    return place;
  }
}

export async function entryAt(place: Place): Promise<Entry | undefined> {
  const file = await open(place.path);
  const member = await memberAt(file, place.offset).finally(() => file.close());
  if (typeof member === "string") throw damaged(place);
  return decodeEntry(member.content);
}

/** Returns the offset of the record that the file ends inside, if there is one. */
async function* entriesOf(
  path: string,
  shareAt: (offset: number) => number,
): AsyncGenerator<Reading, number | undefined> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    let offset = 0;
    do {
      const member = await memberAt(file, offset);
      if (member === "cut") return offset;
      if (member === "damaged") throw damaged({ path, offset });
      const entry = await decodeEntry(member.content);
      if (offset === 0) checkFormat(path, entry);
      if (entry) yield { entry, place: { path, offset }, share: shareAt(member.end) };
      offset = member.end;
    } while (offset < size);
    return undefined;
  } finally {
    await file.close();
  }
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

function damaged({ path, offset }: Place): InputError {
  return new InputError(
    `${path} is damaged from byte ${offset}. Restore it, cut it to that length, or move it out of the folder.`,
  );
}
