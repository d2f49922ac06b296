import type { Schemes } from "../taxonomy/schemes.ts";
import type { Archive, Place } from "./archive/archive.ts";
import type { Entry } from "./archive/warc.ts";
import { Catalogue } from "./catalogue.ts";
import { ArchivedPages } from "./crawl/archived-pages.ts";
import { Failure, type Exchange } from "./exchange.ts";
import { Bookmarks } from "./oai/bookmarks.ts";
import { readResponse } from "./oai/response.ts";

/**
 * What follows from an archive's entries. Old and new entries come the same way, which is why a
 * resumed run and an offline one end with the corpus that an unbroken run would have made.
 */
export class Holdings {
  readonly catalogue: Catalogue;
  readonly bookmarks = new Bookmarks();
  readonly pages: ArchivedPages;

  constructor(
    private readonly archive: Archive,
    seeds: readonly URL[],
    schemes: Schemes,
  ) {
    this.catalogue = new Catalogue(schemes);
    this.pages = new ArchivedPages(seeds);
  }

  /** Reads what earlier runs archived, and tells what share of it is done. */
  async recall(progress: (share: number) => void): Promise<void> {
    for await (const { entry, place, share } of this.archive.entries()) {
      await this.#learn(entry, place);
      progress(share);
    }
  }

  async add(entry: Entry): Promise<void> {
    await this.#learn(entry, await this.archive.append(entry));
  }

  async #learn(entry: Entry, place: Place): Promise<void> {
    if (entry.type === "crawl-finished") this.pages.crawlFinished();
    if (entry.type !== "exchange") return;
    const { exchange } = entry;
    if (exchange.selection) this.#learnList(exchange, exchange.selection);
    else this.pages.add(exchange, place, await this.catalogue.addResponse(exchange));
  }

  #learnList(exchange: Exchange, selection: string): void {
    try {
      const response = readResponse(exchange);
      this.catalogue.addRecords(new URL(selection), response.records);
      this.bookmarks.turn(selection, new URL(exchange.url), response);
    } catch (error) {
      // A redirect, a 503 or a broken page moves no bookmark. The harvest deals with it.
      if (!(error instanceof Failure)) throw error;
    }
  }
}
