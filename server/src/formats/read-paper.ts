import { memoizeWeakly } from "../memoize.ts";
import type { FileGraph } from "../paper/file-graph.ts";
import { OutOfBounds } from "../paper/files.ts";
import type { Paper } from "../paper/paper.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { SourceFormat } from "./format.ts";
import { sourceFormatOf } from "./registry.ts";

/** Even a module that is loaded takes time to import, and a paper is read at every keystroke. */
const readerOf = memoizeWeakly((format: SourceFormat) => format.load());

/**
 * The paper that a source file is, or is a part of. Throws an `InputError` if that file cannot be
 * read, if a part that may hold the paper's concepts cannot, or if the paper is past a limit.
 * A file whose name tells no format is read as LaTeX, which can include a file of any name.
 */
export async function readPaper(
  uri: string,
  graph: FileGraph,
  schemes: Schemes,
  format = sourceFormatOf(uri, "latex"),
): Promise<Paper> {
  const paper = await (await readerOf(format)).read(uri, graph, schemes);
  const { error } = paper.unread.find((it) => it.error && !(it.error instanceof OutOfBounds)) ?? {};
  if (error && paper.isPaper && paper.declarations.length === 0) throw error;
  return paper;
}
