/** Writes the model's labels into the unlabelled records of a corpus file. */
import { InputError } from "../input-error.ts";
import { applyEdits, type Edit } from "../paper/edit.ts";
import type { Choice } from "../paper/paper.ts";
import type { PaperRecord } from "../paper/record.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import type { LabelStyle } from "./label-style.ts";
import { hasAcmConcepts, labelsOf } from "./labelling.ts";
import { syntaxOf, type Corpus, type CorpusEntry } from "./read.ts";

/** A corpus file that has been read, and the labels that it is to get. */
export interface Labelling {
  readonly uri: string;
  readonly name: string;
  readonly text: string;
  readonly corpus: Corpus;
  readonly taxonomy: Taxonomy;
  readonly style: LabelStyle;
  readonly labels: ReadonlyMap<CorpusEntry, readonly Choice[]>;
  /** Reads another text in the way that `corpus` was read. */
  readonly reread: (text: string) => Corpus;
}

/** A record is left alone if it has labels in any scheme, or any text where new ones would go. */
export function isLabelled(
  { record, start }: CorpusEntry,
  taxonomy: Taxonomy,
  { column }: LabelStyle,
): boolean {
  return (
    column.filled.has(start) ||
    hasAcmConcepts(record) ||
    labelsOf(record, taxonomy).some(({ concept }) => concept)
  );
}

/** Throws an `InputError` unless the new text reads as the old one did, but for the new labels. */
export function insertLabels(labelling: Labelling): { edits: Edit[]; after: string } {
  const { uri, name, text, corpus, style, labels } = labelling;
  const edits = syntaxOf(() => [text], name)
    .insert(text, labels, style, name)
    .map((edit) => ({ uri, ...edit }));
  const after = applyEdits(text, edits);
  const { records } = labelling.reread(after);
  const wrong = corpus.records.find((entry, at) => !isRight(entry, records[at], labelling));
  if (!wrong && records.length === corpus.records.length) return { edits, after };
  const where = wrong ? `the record on line ${wrong.line}` : "it";
  throw new InputError(`${name} is not changed: ${where} would not read back right.`);
}

const withoutLabels = ({ id, title, abstract, keywords, source, year }: PaperRecord): string =>
  JSON.stringify([id, title, abstract, keywords, source, year]);

function isRight(
  before: CorpusEntry,
  after: CorpusEntry | undefined,
  { labels, taxonomy }: Labelling,
): boolean {
  if (!after) return false;
  const wanted = labels.get(before);
  if (!wanted) return JSON.stringify(after.record) === JSON.stringify(before.record);
  const found = labelsOf(after.record, taxonomy).map(({ concept }) => concept);
  return (
    withoutLabels(after.record) === withoutLabels(before.record) &&
    !!after.record.modelLabelled &&
    wanted.every(({ concept }) => found.includes(concept))
  );
}
