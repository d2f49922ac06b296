/**
 * Files and folders, by canonical URI. Where the system refuses, a method throws an `InputError`
 * that gives the reason alone, such as "permission denied.", and the caller names the file.
 */
export interface FileSystem {
  /** The folder in which the user works. */
  readonly workingFolder: string;
  /** The user's home, whose settings are always the user's own. */
  readonly homeFolder?: string;
  /** What is there once links are followed, if anything. */
  stat(uri: string): Promise<FileStat | undefined>;
  read(uri: string): Promise<Uint8Array>;
  /** Part of a file, so that a large zip need not be read whole. It is shorter at the end of the file. */
  readRange(uri: string, offset: number, length: number): Promise<Uint8Array>;
  list(folder: string): Promise<readonly FolderEntry[]>;
  /** Writes all of the files or none. If it fails, its message says what state they are in. */
  replace(files: readonly Replacement[]): Promise<void>;
  /** A document's text in an editor, which counts instead of the file's. */
  openText?(uri: string): string | undefined;
}

export interface FileStat {
  /** `other` is a pipe or a device. */
  readonly kind: "file" | "folder" | "other";
  readonly size: number;
  /** Its URI with no link in it. */
  readonly real: string;
  /** When it was last written, in milliseconds, if that is known. */
  readonly modified?: number;
  /** The URI of the innermost zip that it lies in, or that it is. A zip counts as a folder. */
  readonly archive?: string;
}

export interface FolderEntry {
  readonly name: string;
  readonly kind: FileStat["kind"] | "link";
}

/** A file, and the name by which the user knows it: a path as the user would write it, with `/`. */
export interface Location {
  readonly uri: string;
  readonly name: string;
}

export interface Replacement extends Location {
  readonly before: Uint8Array;
  readonly after: Uint8Array;
}
