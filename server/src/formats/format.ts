import type { FileGraph } from "../paper/file-graph.ts";
import type { Dialect, Paper } from "../paper/paper.ts";
import type { Slot } from "../paper/slot.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { PdfPages } from "./pdf/pages.ts";

/** A kind of file. `registry.ts` lists them all. */
export type Format = SourceFormat | BinaryFormat | ArchiveFormat | CorpusFormat | UnsupportedFormat;

interface Named {
  /** As a message calls it. */
  readonly name: string;
  /** Without the dot, as people write them. Letter case is ignored. */
  readonly extensions: readonly string[];
  /** Matches the start of a file that has no known extension, or of standard input. */
  readonly signature?: RegExp;
}

/** Text that an author types. The editor serves it. Its writer comes with each `Paper`. */
export interface SourceFormat extends Named {
  readonly kind: "source";
  /** Files that are never a paper's root. A search skips them, but a named one leads to its paper. */
  readonly sideExtensions?: readonly string[];
  /** The editor's names for it, which count where a file's name tells nothing. */
  readonly languageIds?: readonly string[];
  /** Whether a text cannot be a root, so that a search need not read it as one. */
  readonly isPart?: (text: string) => boolean;
  readonly load: () => Promise<SourceReader>;
  /** What is being typed at an offset of one of its files, for completion. */
  readonly slotAt?: (text: string, offset: number, dialect: Dialect) => Promise<Slot | undefined>;
}

export interface SourceReader {
  /** The paper that a file is, or is a part of. Throws an `InputError` if it cannot be read. */
  readonly read: (uri: string, graph: FileGraph, schemes: Schemes) => Promise<Paper>;
  /** Reads a file that is part of no paper as a block of concepts alone. */
  readonly readBlock?: SourceReader["read"];
}

/** One file that holds a whole paper. */
export interface BinaryFormat extends Named {
  readonly kind: "binary";
  /** Authors write in it, so a PDF of the same name may be made from it. */
  readonly isAuthored?: boolean;
  /** The files that its own program puts beside a file of this name while it has that open. */
  readonly lockFiles?: (name: string) => readonly string[];
  readonly load: () => Promise<BinaryReader>;
}

export interface BinaryReader {
  readonly read: (uri: string, bytes: Uint8Array, context: BinaryContext) => Promise<Paper>;
  /**
   * For a format that can be edited. Its papers' edits apply to a text that stands for the file, and
   * this gives the file whose text is `after`; or undefined if the text of `bytes` is not `before`.
   */
  readonly rewrite?: (
    bytes: Uint8Array,
    before: string,
    after: string,
  ) => Promise<Uint8Array | undefined>;
}

export interface BinaryContext {
  readonly schemes: Schemes;
  readonly pdfPages: PdfPages;
}

/** A file that is read as a folder. */
export interface ArchiveFormat extends Named {
  readonly kind: "archive";
  /** `open` throws an `InputError` that gives the reason alone, and so does each of its files. */
  readonly load: () => Promise<{ readonly open: (bytes: ByteSource) => Promise<ArchivedFolder> }>;
}

/** Bytes that are read a range at a time. */
export interface ByteSource {
  readonly size: number;
  readonly read: (offset: number, length: number) => Promise<Uint8Array>;
}

/** By name, in Unicode's composed form. */
export type ArchivedFolder = Map<string, ArchivedFile | ArchivedFolder>;

export interface ArchivedFile {
  /** Unpacked. */
  readonly size: number;
  readonly isLink: boolean;
  readonly read: () => Promise<Uint8Array>;
  /** For an archive in an archive. It is unpacked only if it is compressed. */
  readonly open: () => Promise<ByteSource>;
}

/** A paper in each record. `corpus/` has the readers. */
export interface CorpusFormat extends Named {
  readonly kind: "corpus";
  readonly syntax: "json-lines" | "table" | "bibtex" | "ris";
}

/** Papers are written in it, and we do not read it. It is refused by name. */
export interface UnsupportedFormat extends Named {
  readonly kind: "unsupported";
  /** Its text can show whether it is a paper, or only notes. */
  readonly isText?: boolean;
  /** Beside a paper, such a file is its code or its web page, whatever its text says. */
  readonly isAccessory?: boolean;
  /** What to do instead, if not to give its PDF. */
  readonly advice?: string;
}
