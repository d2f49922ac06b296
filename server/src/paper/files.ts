/** How the core reaches files: by URI, so that unsaved buffers and virtual files are no special case. */
export interface Files {
  /**
   * The file's text, or undefined if it is absent or out of bounds. Throws an `InputError` for one
   * that is there and cannot be read as text.
   */
  read(uri: string): Promise<string | undefined>;
  /** The URIs of the files directly in a folder; none if it is absent or out of bounds. */
  list(folderUri: string): Promise<string[]>;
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
