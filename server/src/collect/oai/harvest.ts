import { FetchError } from "../exchange.ts";
import type { Client } from "../web/client.ts";
import type { Checkpoints } from "./checkpoints.ts";
import { inGranularity, isEmpty, remainingPeriod, type Period } from "./dates.ts";
import { FORMATS } from "./formats.ts";
import { readResponse, type OaiResponse } from "./response.ts";

/** How often a list starts again after its resumption token was refused. */
const MAX_RESTARTS = 2;
const PROTOCOL_ARGUMENTS = "verb identifier metadataPrefix set from until resumptionToken";

export interface HarvestFilter extends Period {
  readonly set?: string;
}

type Arguments = Readonly<Record<string, string | undefined>>;

/** An OAI-PMH 2.0 repository. Its responses reach the corpus through the archive. */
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
    return this.#request({ verb: "Identify" });
  }

  /** Lists the records that no earlier run has seen. The seed's query gives default options. */
  async harvest(
    identity: OaiResponse,
    options: HarvestFilter,
    checkpoints: Checkpoints,
  ): Promise<void> {
    const pasted = Object.fromEntries(this.seed.searchParams) as Arguments;
    const { set = pasted.set, from = pasted.from, until = pasted.until } = options;
    const granularity = identity.fields.first("granularity");
    for (const metadataPrefix of await this.#formats(pasted.metadataPrefix)) {
      const selection = this.#url({ metadataPrefix, set, from, until }).href;
      const { harvestedUntil, unusable } = checkpoints.of(selection);
      if (unusable) continue;
      const period = inGranularity(remainingPeriod({ from, until }, harvestedUntil), granularity);
      if (isEmpty(period)) return;
      await this.#list({ metadataPrefix, set, ...period }, selection, checkpoints);
      if (!checkpoints.of(selection).unusable) return;
    }
    throw new FetchError("no metadata format with labels", `tried ${FORMATS.join(" and ")}`);
  }

  async #formats(pasted: string | undefined): Promise<string[]> {
    if (pasted && FORMATS.includes(pasted)) return FORMATS.slice(FORMATS.indexOf(pasted));
    const offered = (await this.#request({ verb: "ListMetadataFormats" })).fields.all(
      "metadataPrefix",
    );
    return FORMATS.filter((format) => offered.length === 0 || offered.includes(format));
  }

  async #list(first: Arguments, selection: string, checkpoints: Checkpoints): Promise<void> {
    const used = new Set<string>();
    let restarts = 0;
    for (;;) {
      const resumptionToken = checkpoints.of(selection).open?.token;
      if (!resumptionToken) used.clear();
      else if (used.has(resumptionToken))
        throw new FetchError("the repository repeats a resumption token");
      else used.add(resumptionToken);
      const request = { verb: "ListRecords", ...(resumptionToken ? { resumptionToken } : first) };
      const { error } = await this.#request(request, selection);
      const { open, unusable } = checkpoints.of(selection);
      if (unusable) return;
      if (error && error.code !== "noRecordsMatch") {
        if (resumptionToken && restarts++ < MAX_RESTARTS) continue;
        throw new FetchError(`OAI-PMH error ${error.code}`, error.message);
      }
      if (!open) return;
    }
  }

  async #request(request: Arguments, selection?: string): Promise<OaiResponse> {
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
