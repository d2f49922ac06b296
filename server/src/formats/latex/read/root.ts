import { ignoreInputError, type InputError } from "../../../input-error.ts";
import { HIGHEST_ROOT, type FileGraph } from "../../../paper/file-graph.ts";
import { namesDefinitions } from "../../../paper/unread.ts";
import { baseName, beside, hasExtension } from "../../../paper/uri.ts";
import { LATEX, LITERATE_EXTENSIONS } from "../format.ts";
import { COMMON_PACKAGES } from "../syntax/common-packages.ts";
import { classUse, latexClass } from "../classes/classes.ts";
import { after, type Document } from "../syntax/document.ts";
import type { Inclusion } from "../syntax/includes.ts";
import { scanSource } from "../syntax/literate.ts";
import type { Source } from "../syntax/scan.ts";
import { Walk } from "../syntax/walk.ts";

/** How many folders of `\input@path` are searched. */
const MOST_FOLDERS = 10;
const USUAL_ROOT = /^(?:main|paper)\.\w+$/i;
const SCANNER = { name: "latex", scan: scanSource };

/** The paper that a file is part of, or that file alone if it is part of none. */
export async function documentOf(uri: string, graph: FileGraph): Promise<Document> {
  const opened = graph.scan(SCANNER, uri, await graph.requireText(uri));
  const own = await walkFrom(opened, graph);
  const named = opened.root ?? subfilesRoot(own);
  for (const path of named ? [named, `${named}.tex`] : []) {
    const root = await sourceAt(beside(uri, path), graph);
    const document = root && (await walkFrom(root, graph));
    if (document && (!isWhole(own) || takesOver(document, own))) return document;
  }
  if (isWhole(own) && !isPartClass(own)) return own;
  const lastRoot = graph.roots.get(uri);
  let found = await bestRoot(uri, lastRoot ? [lastRoot] : [], graph);
  for (let up = 0; !found && up <= HIGHEST_ROOT; up++)
    found = await bestRoot(uri, await graph.list(beside(uri, "../".repeat(up) || ".")), graph);
  if (found) graph.roots.set(uri, found.root.uri);
  return found ?? own;
}

async function sourceAt(uri: string, graph: FileGraph): Promise<Source | undefined> {
  const text = await graph.text(uri);
  return text === undefined ? undefined : graph.scan(SCANNER, uri, text);
}

/** Of several roots that include a part, one that declares concepts, then one with a usual name. */
async function bestRoot(
  part: string,
  candidates: readonly string[],
  graph: FileGraph,
): Promise<Document | undefined> {
  const documents: Document[] = [];
  for (const uri of candidates.filter((it) => it !== part && hasExtension(it, LATEX.extensions))) {
    const text = await graph.text(uri);
    if (text === undefined || !mayBeRoot(text)) continue;
    const document = await walkFrom(graph.scan(SCANNER, uri, text), graph).catch(ignoreInputError);
    if (document?.sources.has(part) && isWhole(document)) documents.push(document);
  }
  const merit = (document: Document): number =>
    (isPartClass(document) ? -4 : 0) +
    (document.first("ccsdesc") || document.first("category") ? 2 : 0) +
    (USUAL_ROOT.test(baseName(document.root.uri)) ? 1 : 0);
  return documents.sort((a, b) => merit(b) - merit(a))[0];
}

async function walkFrom(root: Source, graph: FileGraph): Promise<Document> {
  const walk = new Walk(root);
  for (let wanted = walk.advance(); wanted; wanted = walk.advance()) {
    const source = await findIncluded(wanted, walk.document, graph);
    if (source) walk.include(wanted, source);
    else if (mayDefineAnything(wanted)) walk.document.hasUnread = true;
  }
  return walk.document;
}

async function findIncluded(
  { kind, name, paths }: Inclusion,
  document: Document,
  graph: FileGraph,
): Promise<Source | undefined> {
  const searched = document.macros.get("input@path");
  const folders = searched ? document.latex(searched, searched.body).match(/[^{}\s]+/g) : [];
  const all = ["", ...(folders ?? []).slice(0, MOST_FOLDERS)].flatMap((folder) =>
    paths.map((path) => folder + path),
  );
  let error: InputError | undefined;
  // Most packages are TeX's own, and are not in the folder. One in a folder above is the author's.
  const isAuthors = kind === "text" || (kind === "package" && name.startsWith("../"));
  // A literate paper names the `.tex` files that are made from its parts. The parts are what to edit.
  const { uri: root } = document.root;
  const literate = kind === "text" && hasExtension(root, LITERATE_EXTENSIONS);
  const parts = literate
    ? all.map((path) => path.replace(/\.tex$/, () => baseName(root).replace(/^.*(?=\.)/, "")))
    : [];
  for (const written of [...parts, ...all]) {
    const uri = beside(root, document.withMacros(written));
    if (!isAuthors && !(await graph.has(uri))) continue;
    const source = await sourceAt(uri, graph);
    if (source) return source;
    // The path as it is written comes last, and is the one to name in a message.
    error = graph.errors.get(uri) ?? error;
  }
  const inBody = document.first("maketitle") !== undefined;
  if (kind === "text" || (error && isAuthors && !namesDefinitions(name)))
    document.unread.push({ name, error, inBody });
  return undefined;
}

/** A test that spares the scan. A root may also be a few lines that only include the rest. */
function mayBeRoot(text: string): boolean {
  return (
    /\\document(?:class|style)|\\begin\s*\{document\}/.test(text) ||
    (text.length < 2_000 && text.includes("\\input"))
  );
}

function isWhole(document: Document): boolean {
  const hasClass = document.first("documentclass") ?? document.first("documentstyle");
  return !!hasClass && !!document.first("begin{document}");
}

/**
 * Whether a whole paper is a part of the root that it names. The header may have been copied from
 * another paper, and a talk that includes the paper does not excuse it from what its class asks.
 */
function takesOver(root: Document, paper: Document): boolean {
  const asks = (document: Document): boolean => {
    const use = classUse(document);
    return !!use && latexClass(use).requires.length > 0;
  };
  return root.sources.has(paper.root.uri) && (asks(root) || !asks(paper));
}

/** Whether it is made to be compiled both alone and as a part of another. */
function isPartClass(document: Document): boolean {
  const command = document.first("documentclass");
  return /^(?:subfiles|standalone)$/.test((command && document.argument(command)) ?? "");
}

/** The `main.tex` of `\documentclass[main.tex]{subfiles}`. */
function subfilesRoot(document: Document): string | undefined {
  const command = document.first("documentclass");
  const option = command && document.argument(command) === "subfiles" && after(command).option();
  return option ? document.latex(command, option).trim() : undefined;
}

function mayDefineAnything({ kind, name }: Inclusion): boolean {
  return kind === "text" || (kind === "package" && !COMMON_PACKAGES.has(name));
}
