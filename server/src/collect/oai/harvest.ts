import { Failure } from "../exchange.ts";
import type { Client } from "../web/client.ts";
import type { Bookmarks } from "./bookmarks.ts";
import { inGranularity, isEmpty, unseen, type Period } from "./dates.ts";
import { FORMATS } from "./formats.ts";
import { readResponse, type OaiResponse } from "./response.ts";

/** A list whose token the repository has forgotten is begun again, but not for ever. */
const MOST_RESTARTS = 2;
const PROTOCOL_ARGUMENTS = "verb identifier metadataPrefix set from until resumptionToken";

export interface Wanted extends Period {
  readonly set?: string;
}

type Arguments = Readonly<Record<string, string | undefined>>;

/** An OAI-PMH 2.0 repository. What it answers reaches the corpus through the client's watcher. */
export class Repository {
  readonly #base: URL;

  constructor(
    private readonly seed: URL,
    private readonly client: Client,
  ) {
    this.#base = new URL(seed);
    for (const name of PROTOCOL_ARGUMENTS.split(" ")) this.#base.searchParams.delete(name);
  }

  identify(): Promise<OaiResponse> {
    return this.#ask({ verb: "Identify" });
  }

  /** Lists the records that no earlier run has seen. A pasted request may stand in for options. */
  async harvest(identity: OaiResponse, options: Wanted, bookmarks: Bookmarks): Promise<void> {
    const pasted = Object.fromEntries(this.seed.searchParams) as Arguments;
    const { set = pasted.set, from = pasted.from, until = pasted.until } = options;
    const granularity = identity.fields.first("granularity");
    for (const metadataPrefix of await this.#formats(pasted.metadataPrefix)) {
      const selection = this.#url({ metadataPrefix, set, from, until }).href;
      const { seenUntil, useless } = bookmarks.of(selection);
      if (useless) continue;
      const period = inGranularity(unseen({ from, until }, seenUntil), granularity);
      if (isEmpty(period)) return;
      await this.#list({ metadataPrefix, set, ...period }, selection, bookmarks);
      if (!bookmarks.of(selection).useless) return;
    }
    throw new Failure("no metadata format with labels", `tried ${FORMATS.join(" and ")}`);
  }

  async #formats(pasted: string | undefined): Promise<string[]> {
    if (pasted && FORMATS.includes(pasted)) return FORMATS.slice(FORMATS.indexOf(pasted));
    const offered = (await this.#ask({ verb: "ListMetadataFormats" })).fields.all("metadataPrefix");
    return FORMATS.filter((format) => offered.length === 0 || offered.includes(format));
  }

  async #list(first: Arguments, selection: string, bookmarks: Bookmarks): Promise<void> {
    const used = new Set<string>();
    let restarts = 0;
    for (;;) {
      const resumptionToken = bookmarks.of(selection).open?.token;
      if (!resumptionToken) used.clear();
      else if (used.has(resumptionToken)) throw new Failure("the list goes round in a circle");
      else used.add(resumptionToken);
      const request = { verb: "ListRecords", ...(resumptionToken ? { resumptionToken } : first) };
      const { error } = await this.#ask(request, selection);
      const { open, useless } = bookmarks.of(selection);
      if (useless) return;
      if (error && error.code !== "noRecordsMatch") {
        if (resumptionToken && restarts++ < MOST_RESTARTS) continue;
        throw new Failure(`OAI-PMH error ${error.code}`, error.message);
      }
      if (!open) return;
    }
  }

  async #ask(request: Arguments, selection?: string): Promise<OaiResponse> {
    const { client } = this;
    return readResponse(
      await client.follow(this.#url(request), (hop) => client.get(hop, selection)),
    );
  }

  #url(request: Arguments): URL {
    const url = new URL(this.#base);
    for (const [name, value] of Object.entries(request)) {
      if (value) url.searchParams.set(name, value);
    }
    return url;
  }
}
