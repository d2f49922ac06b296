import type { Schemes } from "../taxonomy/schemes.ts";
import type { Archive, RecordLocation } from "./archive/archive.ts";
import type { Entry } from "./archive/warc.ts";
import { CorpusBuilder } from "./corpus-builder.ts";
import { PageCache } from "./crawl/page-cache.ts";
import { FetchError, type Exchange } from "./exchange.ts";
import { Checkpoints } from "./oai/checkpoints.ts";
import { readResponse } from "./oai/response.ts";

/**
 * The state that is computed from an archive's entries. Old and new entries go through the same
 * code, so a resumed or offline run gives the same corpus as an uninterrupted one.
 */
export class ArchiveIndex {
  readonly papers: CorpusBuilder;
  readonly checkpoints = new Checkpoints();
  readonly pages: PageCache;

  constructor(
    private readonly archive: Archive,
    seeds: readonly URL[],
    schemes: Schemes,
  ) {
    this.papers = new CorpusBuilder(schemes);
    this.pages = new PageCache(seeds);
  }

  /** Reads what earlier runs archived, and reports progress from 0 to 1. */
  async load(progress: (share: number) => void): Promise<void> {
    for await (const { entry, location, share } of this.archive.entries()) {
      await this.#index(entry, location);
      progress(share);
    }
  }

  async add(entry: Entry): Promise<void> {
    await this.#index(entry, await this.archive.append(entry));
  }

  async #index(entry: Entry, location: RecordLocation): Promise<void> {
    if (entry.type === "crawl-finished") this.pages.crawlFinished();
    if (entry.type !== "exchange") return;
    const { exchange } = entry;
    if (exchange.selection) this.#indexList(exchange, exchange.selection);
    else this.pages.add(exchange, location, await this.papers.addResponse(exchange));
  }

  #indexList(exchange: Exchange, selection: string): void {
    try {
      const response = readResponse(exchange);
      this.papers.addRecords(new URL(selection), response.records);
      this.checkpoints.advance(selection, new URL(exchange.url), response);
    } catch (error) {
      // A redirect, a 503 or a broken page leaves the checkpoint as it is. The harvest handles it.
      if (!(error instanceof FetchError)) throw error;
    }
  }
}
