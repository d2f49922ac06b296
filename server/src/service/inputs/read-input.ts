/** Reads one input file, in whichever format, as the paper that it belongs to. */
import type { BinaryFormat, Format, SourceFormat } from "../../formats/format.ts";
import { withBareText } from "../../formats/prose/bare-text.ts";
import { LATEX } from "../../formats/latex/format.ts";
import { formatByContent, formatByName, FORMATS, sourceFormatOf } from "../../formats/registry.ts";
import { ignoreInputError } from "../../input-error.ts";
import { FileGraph } from "../../paper/file-graph.ts";
import { OutOfBounds } from "../../paper/files.ts";
import { overlay, type Reread } from "../../paper/guard.ts";
import { baseName } from "../../paper/uri.ts";
import { loneFile } from "../files/bounded-files.ts";
import type { Location } from "../files/file-system.ts";
import { describe, locate } from "../files/locations.ts";
import { openElsewhere } from "../files/locks.ts";
import { readBytes, refuseOversize, SIZE_LIMITS } from "../files/read-file.ts";
import { decodeText } from "../files/text.ts";
import type { Host } from "../ports.ts";
import { looksLikePaper, type OtherFile } from "./accounting.ts";
import { NOT_A_PAPER, skippedFor, type InputFile, type PaperInput, type Skipped } from "./input.ts";
import { formatOfBytes, unsupportedReason } from "./plan.ts";
import { readInProject, readSource, type SourcePaper } from "./project.ts";
import { isAboutProject } from "./search-folder.ts";

/** In plain text, Markdown, YAML or XML. */
const ABSTRACT_HEADING = /^[#* \t]{0,20}abstract[* \t]{0,20}(?:[:.—]|$)|<abstract[ >]/im;

export type Found = PaperInput | OtherFile | Skipped;

/** A file that the user named always gives a result or a reason, even if it is not a paper. */
export async function readNamed(host: Host, file: InputFile): Promise<Found[]> {
  const { uri, bytes } = file;
  const format = FORMATS.find(({ name }) => name === file.format) as SourceFormat | BinaryFormat;
  if (format.kind === "binary") {
    const open = !bytes && (await openElsewhere(host.files, file));
    const notes = open
      ? [{ skipped: `${open.message} Only what is saved is read.`, minor: true }]
      : [];
    return [...notes, await readBinary(host, file, format)];
  }
  const name = describe(file.name);
  if (bytes) refuseOversize(name, bytes.length, SIZE_LIMITS.source);
  const read = await (bytes
    ? readSource(host, uri, format, new FileGraph(loneFile(uri, decodeText(bytes, name))))
    : readInProject(host, file, format));
  const { paper, graph } = read;
  // Pasted text is read as Markdown, in which a list of concepts alone makes a paper.
  const isBare = bytes && paper.class === "markdown" && !paper.abstract;
  // A paper may well include a part that is still to be written.
  if ((paper.isPaper && !isBare) || paper.uri !== uri) return inputsOf(file, read);
  const text = await graph.requireText(uri);
  if (!text.trim()) return [{ uri, skipped: `${name} is empty.`, named: true, empty: true }];
  // ConTeXt and Texinfo also use `.tex`.
  const seen = format === LATEX && LATEX.isPart(text) && formatByContent(text);
  if (seen && seen.kind === "unsupported")
    return [{ uri, skipped: `${name} is skipped: ${unsupportedReason(seen)}`, named: true }];
  return inputsOf(file, await asBlockOrAbstract(host, file, format, read));
}

/** A named text that is part of no paper may be a block of concepts, or a bare abstract. */
async function asBlockOrAbstract(
  { models }: Host,
  { uri, bytes }: InputFile,
  format: SourceFormat,
  read: SourcePaper,
): Promise<SourcePaper> {
  const { paper, graph } = read;
  if (paper.title || isAboutProject(baseName(uri))) return read;
  if (paper.abstract && !bytes) return read;
  // A pasted reply of a chatbot is Markdown, with the LaTeX block in a code fence.
  for (const candidate of new Set([format, ...(bytes ? [LATEX] : [])])) {
    const { read: readWhole, readBlock = readWhole } = await candidate.load();
    const reread: Reread = async (texts) => {
      const block = await readBlock(uri, graph.next(overlay(graph.files, texts)), models.schemes);
      return { ...(bytes ? withBareText(block) : block), isPaper: true };
    };
    const block = await reread(new Map());
    if (block.declarations.some(({ entries }) => entries.length > 0))
      return { paper: block, reread, graph };
  }
  return bytes ? { ...read, paper: withBareText(paper) } : read;
}

/** Of a searched folder's files, only papers give a result. `Accounting` judges the others. */
export async function readFound(host: Host, file: InputFile, graph: FileGraph): Promise<Found[]> {
  const { uri, name, madeFrom } = file;
  const other = (reason: string, kind: OtherFile["kind"] = "possible"): OtherFile => ({
    other: { uri, name },
    message: `${name} is not checked: ${reason}`,
    kind,
  });
  const source = madeFrom && readOrigin(host, locate(file, madeFrom), graph);
  if (source && (await source.catch(ignoreInputError))?.paper.isPaper) return [];
  const format = FORMATS.find((it) => it.name === file.format);
  switch (format?.kind) {
    case "binary":
      return readBinary(host, file, format).then(
        (input) => [input.paper.isPaper ? input : other("it does not look like a paper.")],
        // A figure may well have no text.
        (error: unknown) => [
          { ...other("", "unreadable"), message: skippedFor(error, file).skipped },
        ],
      );
    case "source": {
      const text = await graph.requireText(uri);
      if (!text.trim()) return [other("it is empty.")];
      // The search finds the root anyway, which spares a search for it from each part.
      const read = format.isPart?.(text) ? undefined : await readSource(host, uri, format, graph);
      const inputs = read?.paper.isPaper ? inputsOf(file, read) : [];
      return read?.paper.isPaper && read.paper.sources.has(uri)
        ? inputs
        : [...inputs, ...(looksLikePaper(text) ? [other(NOT_A_PAPER)] : [])];
    }
    case "archive":
      if (file.refusal) return [{ ...other("", "paper"), message: file.refusal }];
      return [other("it looks like a backup or a supplement. To check it, name it alone.")];
    case "unsupported": {
      const text = format.isText ? await graph.text(uri) : undefined;
      if (text !== undefined && !looksLikePaper(text)) return [];
      return [
        other(
          unsupportedReason(format),
          text === undefined || format.isAccessory ? "possible" : "paper",
        ),
      ];
    }
    default: {
      // Most such files are scripts or notes, but a submission may have lost its extension.
      const seen = await readBytes(host.files, file, SIZE_LIMITS.source)
        .then((bytes) => paperFormatOf(bytes, name))
        .catch(ignoreInputError);
      if (!seen) return [];
      if (seen.kind === "unsupported") return [other(unsupportedReason(seen))];
      return [other("it looks like a paper, but its name tells no format. Name it alone.")];
    }
  }
}

/** The format of a file's content, if that may be a paper. */
function paperFormatOf(bytes: Uint8Array, name: string): Format | undefined {
  const format = formatOfBytes(bytes, name);
  if (format.kind === "binary" || format === LATEX) return format;
  return format.kind !== "archive" && ABSTRACT_HEADING.test(decodeText(bytes, name))
    ? format
    : undefined;
}

/** Reads the file that another may have been made from. */
function readOrigin(
  host: Host,
  file: Location,
  graph: FileGraph,
): Promise<Pick<PaperInput, "paper">> {
  const format = formatByName(file.uri);
  return format?.kind === "binary"
    ? readBinary(host, file, format)
    : readSource(host, file.uri, sourceFormatOf(file.uri), graph);
}

async function readBinary(host: Host, file: InputFile, format: BinaryFormat): Promise<PaperInput> {
  const { uri, name } = file;
  const bytes = file.bytes ?? (await readBytes(host.files, file, SIZE_LIMITS.binary));
  const context = { schemes: host.models.schemes, pdfPages: host.pdfPages };
  const { read, rewrite } = await format.load();
  const paper = await read(uri, bytes, context);
  if (!rewrite) return { id: name, paper, file };
  const before = paper.sources.get(uri) ?? "";
  const reread: Reread = async (texts) =>
    read(uri, (await rewrite(bytes, before, texts.get(uri) ?? before)) ?? bytes, context);
  return { id: name, paper, file, reread };
}

/** A paper, after what the user should know of how it was read. */
function inputsOf(file: InputFile, { paper, reread, graph }: SourcePaper): Found[] {
  const id = locate(file, paper.uri).name;
  const outside = paper.unread.find(({ error }) => error instanceof OutOfBounds);
  const notes = [...graph.limitsMet];
  if (outside)
    notes.push(
      `${id} is read without ${outside.name}, which lies outside the folder being checked.`,
    );
  return [...notes.map((skipped) => ({ skipped, minor: true })), { id, paper, file, reread }];
}
