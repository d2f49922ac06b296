import { columnNames } from "../../corpus/columns.ts";
import { AUTHORS_FILE, isEasyChair, withAuthors } from "../../corpus/easychair.ts";
import { readCorpus, type Corpus, type CorpusOptions } from "../../corpus/read.ts";
import { ignoreInputError } from "../../input-error.ts";
import { beside } from "../../paper/uri.ts";
import type { FileSystem } from "../files/file-system.ts";
import { describe, locate, STANDARD_INPUT } from "../files/locations.ts";
import { readBytes, readText, SIZE_LIMITS } from "../files/read-file.ts";
import { decodePieces } from "../files/text.ts";
import type { Host } from "../ports.ts";
import type { CorpusFile, Skipped, Target } from "./input.ts";

export interface ReadCorpus {
  readonly bytes: Uint8Array;
  readonly corpus: Corpus;
  readonly location: CorpusFile;
  /** Each part that could not be read. */
  readonly skipped: readonly Skipped[];
}

/** What the ids of records with none of their own start with. */
export const corpusName = ({ name }: Target): string => (name === STANDARD_INPUT ? "stdin" : name);

async function withContacts(files: FileSystem, file: Target, corpus: Corpus): Promise<Corpus> {
  const authors = locate(file, beside(file.uri, AUTHORS_FILE));
  const text = await readText(files, authors).catch(ignoreInputError);
  return text === undefined ? corpus : withAuthors(corpus, text);
}

export async function readCorpusFile(
  { files, models }: Host,
  file: Target,
  options?: CorpusOptions,
): Promise<ReadCorpus> {
  const { uri, name } = file;
  const bytes = file.bytes ?? (await readBytes(files, file, SIZE_LIMITS.corpus));
  const text = (): Iterable<string> => decodePieces(bytes, describe(name));
  const read = readCorpus(text, corpusName(file), models.schemes, options);
  const corpus = isEasyChair(read) && !file.bytes ? await withContacts(files, file, read) : read;
  const otherColumns = corpus.hasConcepts ? undefined : columnNames(corpus.columns);
  const skipped = corpus.skips.map(({ line, reason }) => ({
    skipped: `${describe(name)}: line ${line} ${reason}.`,
  }));
  return { bytes, corpus, location: { uri, name, otherColumns }, skipped };
}
