import type { SourceFormat } from "../../formats/format.ts";
import { formatByName, sourceFormatOf } from "../../formats/registry.ts";
import { InputError } from "../../input-error.ts";
import { memoize } from "../../memoize.ts";
import type { Reread } from "../../paper/guard.ts";
import type { Paper } from "../../paper/paper.ts";
import { baseName, canonical, folderOf } from "../../paper/uri.ts";
import { unsupportedReason } from "../../service/inputs/plan.ts";
import type { Service } from "../../service/service.ts";
import { inScheme } from "../../service/settings/settings.ts";
import type { Buffers } from "./buffers.ts";
import type { Client } from "../client.ts";
import { Ranges } from "./ranges.ts";
import type { PaperSession, Sessions } from "./sessions.ts";
import type { Configuration, PaperSettings } from "./settings.ts";
import type { Workspace } from "./workspace.ts";

/** A paper as it stands in the editor, seen from one of its files. */
export interface OpenPaper {
  /** That file, by its canonical URI. */
  readonly uri: string;
  readonly format: SourceFormat;
  readonly paper: Paper;
  readonly reread: Reread;
  readonly settings: PaperSettings;
  readonly ranges: Ranges;
  readonly session: PaperSession;
}

/** Reads the paper that a document belongs to. Only a file that changed is scanned again. */
export class Papers {
  readonly #graphs = memoize((uri) => this.service.graphOf({ uri, name: baseName(uri) }));
  readonly #loneBoundaries = memoize((uri) => this.#loneBoundary(uri));

  constructor(
    private readonly service: Service,
    private readonly client: Client,
    private readonly buffers: Buffers,
    private readonly workspace: Workspace,
    private readonly configuration: Configuration,
    private readonly sessions: Sessions,
  ) {
    buffers.onDidClose(() => {
      this.#clear();
    });
  }

  /** For when any paper may read differently: a file on disk, a setting or the workspace changed. */
  invalidate(): void {
    this.#clear();
    this.sessions.invalidate();
  }

  /** Throws an `InputError` if one of its files cannot be read. */
  async read(spelling: string): Promise<OpenPaper> {
    const uri = canonical(spelling);
    const named = formatByName(uri);
    if (named?.kind === "unsupported") throw new InputError(unsupportedReason(named));
    const boundary = this.workspace.foldersOf(uri)[0] ?? (await this.#loneBoundaries(uri));
    const format = this.#formatOf(uri);
    const graph = this.#graphs(boundary).next();
    const { paper, reread } = await this.service.readSource(uri, format, graph);
    for (const limit of graph.limitsMet) this.client.warn(new InputError(limit));
    const settings = await this.configuration.of(paper.uri, boundary);
    const ranges = new Ranges(paper.sources, this.buffers, this.client);
    return this.sessions.attach({
      uri,
      format,
      paper: inScheme(paper, settings),
      reread,
      settings,
      ranges,
    });
  }

  /** For what the user did not ask for: nothing unless the document is open and part of a paper. */
  async find(uri: string): Promise<OpenPaper | undefined> {
    if (!this.buffers.get(canonical(uri)) || formatByName(uri)?.kind === "unsupported")
      return undefined;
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
    return this.configuration.of(uri, this.workspace.foldersOf(uri)[0] ?? uri);
  }

  #formatOf(uri: string): SourceFormat {
    return sourceFormatOf(uri, this.buffers.get(uri)?.languageId);
  }

  /** What a document outside the workspace may reach. */
  async #loneBoundary(uri: string): Promise<string> {
    if (uri.startsWith("untitled:")) return uri;
    if (!uri.startsWith("file:")) return folderOf(uri);
    return this.service.boundaryOf({ uri, name: baseName(uri) }, this.#formatOf(uri));
  }

  #clear(): void {
    this.#graphs.clear();
    this.#loneBoundaries.clear();
  }
}
