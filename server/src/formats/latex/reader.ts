import type { FileGraph } from "../../paper/file-graph.ts";
import type { Paper } from "../../paper/paper.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { MARKDOWN } from "../markdown/format.ts";
import { read as readBare } from "./bare-block.ts";
import { readLatex } from "./read/read.ts";
import { documentOf } from "./read/root.ts";
import { isSurelyTemplate, mayBeTemplate } from "./read/template.ts";

export async function read(uri: string, graph: FileGraph, schemes: Schemes): Promise<Paper> {
  const document = await documentOf(uri, graph);
  const paper = readLatex(document, schemes);
  const { masked } = document.root;
  if (paper.class !== "" && !mayBeTemplate(masked)) return paper;
  // Pandoc papers keep LaTeX in templates and side files.
  const pandocPaper = await (await MARKDOWN.load()).read(uri, graph, schemes);
  if (pandocPaper.isPaper) return pandocPaper;
  const isOwnPaper = paper.class !== "" && paper.title !== "" && !isSurelyTemplate(masked);
  return isOwnPaper ? paper : { ...paper, isPaper: false, defects: [] };
}

/** A block does not say which class it is for, so it is read under the usual one for its commands. */
export async function readBlock(uri: string, graph: FileGraph, schemes: Schemes): Promise<Paper> {
  const document = await documentOf(uri, graph);
  if (/^\s*</.test(document.root.text)) return readBare(uri, graph, schemes);
  const is1998 = !document.first("ccsdesc") && document.first("category");
  const paper = readLatex(document, schemes, is1998 ? "sig-alternate" : "acmart");
  return { ...paper, dialect: { ...paper.dialect, requires: [], needsXml: false } };
}
