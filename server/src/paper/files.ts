import { InputError } from "../input-error.ts";

/** A file lies where the paper may not reach. It may or may not exist. */
export class OutOfBounds extends InputError {}

/** How the core reaches files: by URI, so that unsaved buffers and virtual files are no special case. */
export interface Files {
  /**
   * The file's text, or undefined if it is absent. Throws an `InputError` for one that cannot be
   * read as text, or is out of bounds.
   */
  readonly read: (uri: string) => Promise<string | undefined>;
  /** The URIs of the files directly in a folder, sorted; none if it is absent or out of bounds. */
  readonly list: (folderUri: string) => Promise<readonly string[]>;
}

/** A stretch of a file, in UTF-16 offsets into the text that `Files` gave. */
export interface Span {
  readonly uri: string;
  readonly start: number;
  readonly end: number;
}

/** Whether two spans overlap or meet. */
export const touches = (a: Span, b: Span): boolean =>
  a.uri === b.uri && a.start <= b.end && b.start <= a.end;
