export type CorpusFormat = "json-lines" | "table" | "bibtex";

const BY_EXTENSION: readonly (readonly [RegExp, CorpusFormat])[] = [
  [/\.(jsonl|ndjson)$/i, "json-lines"],
  [/\.(csv|tsv|tab)$/i, "table"],
  [/\.(bib|bibtex)$/i, "bibtex"],
];

/** The format of the corpus file of this name, or undefined if the name is not that of one. */
export function corpusFormat(name: string): CorpusFormat | undefined {
  return BY_EXTENSION.find(([extension]) => extension.test(name))?.[1];
}
