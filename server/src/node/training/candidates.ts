import { readdirSync } from "node:fs";
import { join } from "node:path";
import { corpusFormat } from "../../corpus/format.ts";
import { schemesOf } from "../../corpus/labelling.ts";
import type { CorpusOptions } from "../../corpus/read.ts";
import { fromRecord, toRecord, type PaperRecord } from "../../paper/record.ts";
import { sampleEntries } from "../../rules/samples.ts";
import type { AcmScheme } from "../../taxonomy/taxonomy.ts";
import type { Input } from "../../service/inputs/input.ts";
import type { Host } from "../../service/ports.ts";
import { withArchives } from "../../service/files/archives.ts";
import { readInputs } from "../../service/inputs/run.ts";
import { targetsOf } from "../files/targets.ts";

/** A paper that may become an example. */
export interface Candidate {
  /** Where the user finds it: a file, or a corpus file and a line. */
  readonly place: string;
  readonly record: PaperRecord;
  /** The ids of the concepts that came with its template; an empty one stands for a placeholder. */
  readonly samples: readonly string[];
  /** What its source declares that is not a concept, and so is not in the record. */
  readonly unread: readonly { readonly scheme: AcmScheme; readonly written: string }[];
}

/** A file, a paper or a label that was left out. */
export interface Skip {
  /** The reason without its details, by which skips are grouped. */
  readonly kind: string;
  readonly message: string;
}

interface Candidates {
  readonly candidates: Candidate[];
  readonly skips: Skip[];
  readonly errors: string[];
}

const UNREAD = "a file is skipped";

function candidateOf(input: Input, { models }: Host): Candidate {
  const isRecord = "record" in input;
  const paper = isRecord ? fromRecord(input.record, models.schemes) : input.paper;
  const samples = sampleEntries(paper).map(({ concept }) => concept?.id ?? "");
  if (isRecord)
    return { place: `${input.file.name}:${input.line}`, record: input.record, samples, unread: [] };
  const unread = paper.declarations.flatMap(({ scheme, entries }) =>
    entries
      .filter(({ concept }) => !concept)
      .map(({ id, labels }) => ({
        scheme,
        written: id?.text ?? labels.map(({ text }) => text).join(" → "),
      })),
  );
  return { place: input.id, record: toRecord(paper, input.id), samples, unread };
}

function corpusFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && corpusFormat(entry.name))
      .map(({ name }) => join(folder, name));
  } catch {
    // It is not a folder, or else reading it as an input has said what is wrong.
    return [];
  }
}

const isLabelled = ({ record }: Candidate): boolean =>
  !!record.labels || schemesOf(record).length > 0;

/** Reads the PATHs, and the corpus files that lie directly in those that are folders. */
export async function readCandidates(
  host: Host,
  paths: readonly string[],
  { progress, ...options }: CorpusOptions & { readonly progress?: (papers: number) => void },
): Promise<Candidates> {
  let count = 0;
  const read = async (some: readonly string[]): Promise<Candidates> => {
    const found: Candidates = { candidates: [], skips: [], errors: [] };
    for await (const input of readInputs(withArchives(host), await targetsOf(some), options)) {
      if (!("skipped" in input)) found.candidates.push(candidateOf(input, host));
      else if (input.minor) found.skips.push({ kind: UNREAD, message: input.skipped });
      else found.errors.push(input.skipped);
      progress?.(++count);
    }
    return found;
  };

  const parts = [await read(paths)];
  for (const file of paths.flatMap(corpusFilesIn)) {
    const found = await read([file]);
    // Beside papers, a .bib is mostly their bibliography and a .csv their data.
    const why = found.candidates.length > 0 ? undefined : found.errors[0];
    const message = why ?? `${file} is skipped: none of its entries has labels.`;
    const skips = [{ kind: UNREAD, message }];
    parts.push(found.candidates.some(isLabelled) ? found : { candidates: [], skips, errors: [] });
  }
  return {
    candidates: parts.flatMap(({ candidates }) => candidates),
    skips: parts.flatMap(({ skips }) => skips),
    errors: parts.flatMap(({ errors }) => errors),
  };
}
