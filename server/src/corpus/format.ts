import type { CorpusFormat as Format } from "../formats/format.ts";
import { formatByName } from "../formats/registry.ts";

export type CorpusFormat = Format["syntax"];

/** The format of the corpus file of this name, or undefined if the name is not that of one. */
export function corpusFormat(name: string): CorpusFormat | undefined {
  const format = formatByName(name);
  return format?.kind === "corpus" ? format.syntax : undefined;
}
