import { Emitter } from "vscode-languageserver";
import { URI, Utils } from "vscode-uri";
import { uriOf } from "../../node/files/disk.ts";
import { formatByName } from "../../node/inputs/input-file.ts";
import { readBounded } from "../../node/inputs/project.ts";
import { schemes } from "../../node/shipped.ts";
import { overlay, type Reread } from "../../paper/guard.ts";
import type { Paper } from "../../paper/paper.ts";
import { PaperReader, type Format } from "../../paper/reader.ts";
import { memoize } from "../../memoize.ts";
import { canonical, type Buffers } from "./buffers.ts";
import type { Client } from "../client.ts";
import { Ranges } from "./ranges.ts";
import type { Configuration, PaperSettings } from "./settings.ts";
import type { Workspace } from "./workspace.ts";

/** A paper as it stands in the editor, seen from one of its files. */
export interface OpenPaper {
  /** That file, by its canonical URI. */
  readonly uri: string;
  readonly format: Format;
  readonly paper: Paper;
  readonly reread: Reread;
  readonly settings: PaperSettings;
  readonly ranges: Ranges;
}

/** Reads the paper that a document belongs to. Only a file that changed is scanned again. */
export class Papers {
  readonly #projects = memoize((boundary) => {
    const files = this.workspace.filesIn(boundary);
    return { files, reader: new PaperReader(files, schemes) };
  });
  readonly #loneBoundaries = memoize((uri) => this.#loneBoundary(uri));
  readonly #disturbed = new Emitter<void>();
  /** Any paper may read differently now: a file on disk, a setting or the workspace changed. */
  readonly onDidInvalidate = this.#disturbed.event;

  constructor(
    private readonly client: Client,
    private readonly buffers: Buffers,
    private readonly workspace: Workspace,
    private readonly configuration: Configuration,
  ) {
    buffers.onDidClose(() => {
      this.#forget();
    });
  }

  invalidate(): void {
    this.#forget();
    this.#disturbed.fire();
  }

  /** Throws an `InputError` if one of its files cannot be read. */
  async read(spelling: string): Promise<OpenPaper> {
    const uri = canonical(spelling);
    const boundary = this.workspace.foldersOf(uri)[0] ?? (await this.#loneBoundaries(uri));
    const { files, reader } = this.#projects(boundary);
    const format = this.#formatOf(uri);
    const paper = await reader.read(uri, format);
    const settings = await this.configuration.of(paper.uri, boundary, files);
    const ranges = new Ranges(paper.sources, this.buffers, this.client);
    const reread: Reread = (texts) =>
      new PaperReader(overlay(files, texts), schemes).read(uri, format);
    return { uri, format, paper: inScheme(paper, settings), reread, settings, ranges };
  }

  /** For what the user did not ask for: nothing unless the document is open and part of a paper. */
  async find(uri: string): Promise<OpenPaper | undefined> {
    if (!this.buffers.get(canonical(uri))) return undefined;
    try {
      const open = await this.read(uri);
      return open.paper.isPaper ? open : undefined;
    } catch (error) {
      this.client.warn(error);
      return undefined;
    }
  }

  /** For what is not read as a source: a PDF, or a folder. */
  settingsAt(uri: string): Promise<PaperSettings> {
    const boundary = this.workspace.foldersOf(uri)[0] ?? uri;
    return this.configuration.of(uri, boundary, this.#projects(boundary).files);
  }

  /** The editor's language counts where the name tells nothing, as with an untitled file. */
  #formatOf(uri: string): Format {
    const named = formatByName(URI.parse(uri).path);
    if (named === "latex" || named === "markdown") return named;
    return /tex$/i.test(this.buffers.get(uri)?.languageId ?? "") ? "latex" : "markdown";
  }

  async #loneBoundary(uri: string): Promise<string> {
    const file = URI.parse(uri);
    if (file.scheme === "untitled") return uri;
    if (file.scheme !== "file") return Utils.dirname(file).toString();
    const { boundary } = await readBounded(file.fsPath, async (folder) => {
      const boundary = uriOf(folder);
      return {
        boundary,
        paper: await this.#projects(boundary).reader.read(uri, this.#formatOf(uri)),
      };
    });
    return boundary;
  }

  #forget(): void {
    this.#projects.clear();
    this.#loneBoundaries.clear();
  }
}

/** A project may prefer a scheme, but nothing is written that the class cannot print. */
function inScheme(paper: Paper, { scheme }: PaperSettings): Paper {
  const { dialect } = paper;
  if (!scheme || scheme === "terms" || !dialect.accepts.includes(scheme)) return paper;
  return { ...paper, dialect: { ...dialect, scheme } };
}
