/** What the page sends with each request, so that a new worker can answer it as well as the last. */
import type { Dialect } from "../../../server/src/paper/paper.ts";

/** By path, with `/`. */
export type FileSet = ReadonlyMap<string, File>;

export type Source = TextSource | FileSource;

export interface TextSource {
  /** Tells it from every other source. */
  readonly id: number;
  readonly text: string;
}

export interface FileSource {
  readonly id: number;
  readonly files: FileSet;
  /** The one paper among them that is meant. */
  readonly path?: string;
}

/** A paper, in the scheme that the user chose, if any. */
export interface Subject {
  readonly source: Source;
  readonly scheme?: Dialect["scheme"];
}
