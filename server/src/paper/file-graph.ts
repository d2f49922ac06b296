import { LRUCache } from "lru-cache";
import { InputError } from "../input-error.ts";
import { memoize, memoizeWeakly } from "../memoize.ts";
import type { Files } from "./files.ts";
import { baseName, folderOf } from "./uri.ts";

/** A folder with more files of one kind is a collection of papers, and is not searched for parts. */
export const LARGEST_PROJECT = 100;

/** How many folders above a part its root is looked for. */
export const HIGHEST_ROOT = 3;

/** The characters of text whose scans outlive a graph: several books' worth. */
const CACHE_SIZE = 4_000_000;

/** Turns a file's text into what a format works on. It may reuse its scan of an earlier text. */
export interface Scanner<Scan extends object> {
  readonly name: string;
  readonly scan: (uri: string, text: string, earlier?: Scan) => Scan;
}

interface Scanned {
  readonly text: string;
  readonly scan: object;
}

const asSet = memoizeWeakly((uris: readonly string[]) => new Set(uris));

/**
 * A folder's files at one moment, and what is known of how they belong together. Each file is read,
 * listed and scanned at most once, however many papers ask for it.
 */
export class FileGraph {
  /** Why a file gave no text, by its URI. */
  readonly errors = new Map<string, InputError>();
  /** A sentence for each search that a limit ended. */
  readonly limitsMet = new Set<string>();
  readonly #scans = new Map<string, Scanned>();

  /** A file's text, or undefined if it is absent or cannot be read. */
  readonly text = memoize((uri) =>
    this.files.read(uri).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      this.errors.set(uri, error);
      return undefined;
    }),
  );

  readonly list = memoize((folder) => this.files.list(folder));

  constructor(
    readonly files: Files,
    /** The root that each part last belonged to. It is tried before any folder is searched. */
    readonly roots = new Map<string, string>(),
    private readonly earlierScans = new LRUCache<string, Scanned>({
      maxSize: CACHE_SIZE,
      sizeCalculation: ({ text }) => Math.min(text.length + 1, CACHE_SIZE),
    }),
  ) {}

  /** The graph of a later moment, or of edited files. It scans only the texts that have changed. */
  next(files = this.files): FileGraph {
    return new FileGraph(files, this.roots, this.earlierScans);
  }

  /** A file's text. Throws an `InputError` that says why there is none. */
  async requireText(uri: string): Promise<string> {
    const text = await this.text(uri);
    if (text !== undefined) return text;
    throw this.errors.get(uri) ?? new InputError(`There is no file ${baseName(uri)}.`);
  }

  /** Whether its folder lists this file. One listing is cheaper than asking for many files. */
  async has(uri: string): Promise<boolean> {
    return asSet(await this.list(folderOf(uri))).has(uri);
  }

  /** `text` is the file's text in this graph. */
  scan<Scan extends object>({ name, scan }: Scanner<Scan>, uri: string, text: string): Scan {
    const key = `${name} ${uri}`;
    let known = this.#scans.get(key) ?? this.earlierScans.get(key);
    if (known?.text !== text) {
      known = { text, scan: scan(uri, text, known?.scan as Scan | undefined) };
      this.earlierScans.set(key, known);
    }
    this.#scans.set(key, known);
    return known.scan as Scan;
  }
}
