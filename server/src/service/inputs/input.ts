import type { CorpusEntry } from "../../corpus/read.ts";
import { InputError } from "../../input-error.ts";
import type { Reread } from "../../paper/guard.ts";
import type { Paper } from "../../paper/paper.ts";
import type { Location } from "../files/file-system.ts";
import { describe } from "../files/locations.ts";

/** What the user names: a file or a folder. */
export interface Target extends Location {
  /** Its content, if it is no file: standard input, or pasted text. It can include nothing. */
  readonly bytes?: Uint8Array;
  /** The folder that its includes may reach, if the front end knows it. */
  readonly boundary?: string;
}

/** A file that may hold a paper. It is plain data, so that it can cross threads. */
export interface InputFile extends Target {
  /** The name of its format, if that is known. */
  readonly format?: string;
  /** The folder whose search found it; absent if the user named the file. */
  readonly searched?: Location;
  /** The URI of a source of the same name, from which it may have been made. */
  readonly madeFrom?: string;
  /** Why the search could not open it as a zip. */
  readonly refusal?: string;
}

export interface PaperInput {
  /** The name of its root file. */
  readonly id: string;
  readonly paper: Paper;
  /** The file through which it was found. */
  readonly file: InputFile;
  /** Reads it afresh. Absent if it cannot be edited. */
  readonly reread?: Reread;
  /** Reads the PDF that came with this source. It gives nothing for one that cannot be read. */
  readonly pdf?: () => Promise<PaperInput | undefined>;
}

export interface RecordInput extends Omit<CorpusEntry, "start" | "end"> {
  readonly id: string;
  readonly file: CorpusFile;
}

export interface CorpusFile extends Location {
  /** Set if none of its columns holds concepts: the names of those that it has. */
  readonly otherColumns?: readonly string[];
}

export type Input = PaperInput | RecordInput;

/** An input that gave no result. */
export interface Skipped {
  /** Why, in one line that names the input. */
  readonly skipped: string;
  /** The file that is meant. */
  readonly uri?: string;
  /** The user is told, but the run does not fail. */
  readonly minor?: boolean;
  /** The user named this file itself. */
  readonly named?: boolean;
  /** It is an empty text file, which a hook may name. */
  readonly empty?: boolean;
}

export const NOT_A_PAPER = "it is not a paper, and no paper that includes it was found.";

/** One input must not stop the others, even if it meets a bug of ours. */
export function skippedFor(error: unknown, file: Location): Skipped {
  const [name, { uri }] = [describe(file.name), file];
  if (!(error instanceof InputError))
    return { uri, skipped: `${name} met a bug in CCS Lens: ${String(error).split("\n", 1)[0]}` };
  const { message } = error;
  return { uri, skipped: message.includes(name) ? message : `${name}: ${message}` };
}

export const leadsOut = ({ uri, name }: Location, folder: Location): Skipped => ({
  uri,
  skipped: `${name} is a link that leads out of ${folder.name}. If you trust it, name it alone.`,
});
