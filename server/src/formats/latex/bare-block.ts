/** Concepts outside a paper, as a submission form takes them: ACM's XML, `\ccsdesc` lines, or both. */
import type { FileGraph } from "../../paper/file-graph.ts";
import type { Declaration, Paper } from "../../paper/paper.ts";
import { fromRecord } from "../../paper/record.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { readProse } from "../prose/prose.ts";
import { entriesIn } from "./forms/xml.ts";
import { readFragment } from "./fragment.ts";
import { syntaxErrors } from "./read/xml-defects.ts";
import { scan } from "./syntax/scan.ts";

/** Nothing typesets the block, so the XML needs no `CCSXML` around it, and no `\ccsdesc` beside it. */
export function readBareBlock(
  uri: string,
  text: string,
  schemes: Schemes,
): Pick<Paper, "declarations" | "defects"> {
  const className = text.includes("\\category") ? "sig-alternate" : "acmart";
  const commands = text.includes("\\") ? readFragment(uri, text, schemes, className) : undefined;
  const printed = commands?.declarations.filter(({ form }) => form === "printed") ?? [];
  const source = scan(uri, text);
  const start = source.masked.search(/<\/?(?:ccs2012|concept)/);
  if (start < 0) return { declarations: printed, defects: [] };
  const length = source.masked.slice(start).search(/\\(?:end|ccsdesc)\b|$/);
  const span = { uri, start, end: start + length };
  const xml: Declaration = {
    scheme: "ccs2012",
    form: printed.length > 0 ? "xml" : "printed",
    span,
    entries: entriesIn(source, span, schemes.ccs2012),
  };
  return { declarations: [xml, ...printed], defects: [...syntaxErrors(source, span)].slice(0, 1) };
}

/** Reads a file that holds only such a block, or only ACM's printed line. */
export async function read(uri: string, graph: FileGraph, schemes: Schemes): Promise<Paper> {
  const text = await graph.requireText(uri);
  const noText = { title: "", abstract: "", keywords: [] };
  const record = { id: uri, class: "xml", ...noText, ccs2012: [], ccs1998: [], generalTerms: [] };
  const paper = fromRecord(record, schemes, text);
  if (!text.trimStart().startsWith("•")) return { ...paper, ...readBareBlock(uri, text, schemes) };
  const span = { uri, start: 0, end: text.length };
  const entries = readProse("ccs2012", { text, span }, schemes);
  return { ...paper, declarations: [{ scheme: "ccs2012", form: "printed", span, entries }] };
}
