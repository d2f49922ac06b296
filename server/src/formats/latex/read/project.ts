import { URI } from "vscode-uri";
import type { InputError } from "../../../input-error.ts";
import { memoize } from "../../../memoize.ts";
import type { Files } from "../../../paper/files.ts";
import { Neighbours, ignoreInputError } from "../../../paper/neighbours.ts";
import { COMMON_PACKAGES } from "../syntax/common-packages.ts";
import { classUse, latexClass } from "../classes/classes.ts";
import { after, type Document } from "../syntax/document.ts";
import type { Inclusion } from "../syntax/includes.ts";
import type { Source } from "../syntax/scan.ts";
import { Walk } from "../syntax/walk.ts";

/** How many folders above a part its root is looked for. */
export const HIGHEST_ROOT = 3;
/** How many folders of `\input@path` are searched. */
const MOST_FOLDERS = 10;
const USUAL_ROOT = /\/(?:main|paper)\.tex$/i;

/** Finds the root of one file and the files that the root includes, for one reading. */
export class Project {
  readonly #neighbours: Neighbours;
  /** A file may be included a thousand times, and be too large for the reader's cache. */
  readonly #source = memoize(async (uri) => {
    const text = await this.#neighbours.text(uri);
    return text === undefined ? undefined : this.scanned(uri, text);
  });

  constructor(
    files: Files,
    private readonly scanned: (uri: string, text: string) => Source,
    private readonly opened: Source,
  ) {
    this.#neighbours = new Neighbours(files, opened.uri, opened.text);
  }

  /**
   * The paper that the opened file is part of, or that file alone if it is part of none.
   * `lastRoot` is tried before any folder is searched.
   */
  async document(lastRoot?: string): Promise<Document> {
    const own = await this.#walk(this.opened);
    const named = this.opened.root ?? subfilesRoot(own);
    for (const path of named ? [named, `${named}.tex`] : []) {
      const root = await this.#source(this.#neighbours.beside(this.opened.uri, path));
      const document = root && (await this.#walk(root));
      if (document && (!isWhole(own) || takesOver(document, own))) return document;
    }
    if (isWhole(own) && !isPartClass(own)) return own;
    return (await this.#including(lastRoot ? [lastRoot] : [])) ?? (await this.#search()) ?? own;
  }

  async #search(): Promise<Document | undefined> {
    for (let up = 0; up <= HIGHEST_ROOT; up++) {
      const uris = await this.#neighbours.list(
        this.#neighbours.beside(this.opened.uri, "../".repeat(up) || "."),
      );
      const found = await this.#including(
        uris.filter((uri) => /\.(?:tex|ltx)$/i.test(pathOf(uri))),
      );
      if (found) return found;
    }
    return undefined;
  }

  /** Of several roots that share the file, one that declares concepts, then one with a usual name. */
  async #including(candidates: readonly string[]): Promise<Document | undefined> {
    const documents: Document[] = [];
    for (const uri of candidates) {
      const text = uri === this.opened.uri ? undefined : await this.#neighbours.text(uri);
      if (text === undefined || !mayBeRoot(text)) continue;
      const document = await this.#walk(this.scanned(uri, text)).catch(ignoreInputError);
      if (document?.sources.has(this.opened.uri) && isWhole(document)) documents.push(document);
    }
    const merit = (document: Document): number =>
      (isPartClass(document) ? -4 : 0) +
      (document.first("ccsdesc") || document.first("category") ? 2 : 0) +
      (USUAL_ROOT.test(pathOf(document.root.uri)) ? 1 : 0);
    return documents.sort((a, b) => merit(b) - merit(a))[0];
  }

  async #walk(root: Source): Promise<Document> {
    const walk = new Walk(root);
    for (let wanted = walk.advance(); wanted; wanted = walk.advance()) {
      const source = await this.#find(wanted, root, walk.document);
      if (source) walk.include(wanted, source);
      else if (mayDefineAnything(wanted)) walk.document.hasUnread = true;
    }
    return walk.document;
  }

  async #find(
    { kind, name, paths }: Inclusion,
    root: Source,
    document: Document,
  ): Promise<Source | undefined> {
    const searched = document.macros.get("input@path");
    const folders = searched ? document.latex(searched, searched.body).match(/[^{}\s]+/g) : [];
    const all = ["", ...(folders ?? []).slice(0, MOST_FOLDERS)].flatMap((folder) =>
      paths.map((path) => folder + path),
    );
    let error: InputError | undefined;
    for (const written of all) {
      const path = document.withMacros(written);
      const uri = this.#neighbours.beside(root.uri, path);
      // Most packages are TeX's own, and one listing is cheaper than asking for each.
      if (
        kind !== "text" &&
        !(await this.#neighbours.list(this.#neighbours.beside(uri, "."))).includes(uri)
      )
        continue;
      const source = await this.#source(uri);
      if (source) return source;
      error ??= this.#neighbours.faults.get(uri);
    }
    const inBody = document.first("maketitle") !== undefined;
    if (kind === "text") document.unread.push({ name, error, inBody });
    return undefined;
  }
}

function pathOf(uri: string): string {
  return URI.parse(uri).path;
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
