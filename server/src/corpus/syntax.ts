import type { Edit } from "../paper/edit.ts";
import type { Choice } from "../paper/paper.ts";
import type { Columns } from "./columns.ts";
import type { LabelStyle } from "./label-style.ts";
import type { CorpusText } from "./text.ts";

/** One kind of corpus file. */
export interface Syntax {
  /** `name` is what a message calls the file. */
  read(text: CorpusText, columns: Columns, name: string): Iterable<Row | BadRow>;
  /** Writes labels into these records, marked as the model's. No other value changes. */
  insert(text: string, labels: NewLabels, style: LabelStyle, name: string): Splice[];
}

/** In the order of the file. */
export type NewLabels = ReadonlyMap<Place, readonly Choice[]>;

export type Splice = Omit<Edit, "uri">;

/** Where a record stands in its file's text. */
export interface Place {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export type Cell = readonly [name: string, value: unknown];

/** One paper as a file gave it. */
export interface Row extends Place {
  readonly cells: readonly Cell[];
}

/** A part of a corpus file that cannot be read. The reason follows "it", as in "is not JSON". */
export interface BadRow {
  readonly line: number;
  readonly reason: string;
}
