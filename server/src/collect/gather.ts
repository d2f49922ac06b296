import type { Schemes } from "../taxonomy/schemes.ts";
import { Crawl, type Web } from "./crawl/crawl.ts";
import { Failure, faultOf, kindOf } from "./exchange.ts";
import type { Holdings } from "./holdings.ts";
import { Repository, type Wanted } from "./oai/harvest.ts";
import { NotOai, type OaiResponse } from "./oai/response.ts";
import type { Tally } from "./tally.ts";
import type { Client } from "./web/client.ts";
import type { Clock } from "./web/pace.ts";
import { Robots } from "./web/robots.ts";

/** The ends of the usual base URLs: `/oai`, `/oai2`, `/oai/request`, `/oai2d`, `/oai.php`. */
const OAI_PATH = /\/oai(?:2d?|[-_]?pmh)?(?:\.\w+|\/request)?\/?$/i;

export interface Gathering {
  readonly client: Client;
  readonly holdings: Holdings;
  readonly tally: Tally;
  readonly schemes: Schemes;
  readonly clock: Clock;
  /** Told of a seed that gave nothing, or a harvest that ended early. */
  readonly seedFailed: (seed: URL, failure: Failure) => void;
}

/** Harvests the seeds that are repositories, then crawls from the others. */
export async function gather(
  seeds: readonly URL[],
  options: Wanted & { readonly depth: number },
  gathering: Gathering,
): Promise<void> {
  const { client, holdings, tally, schemes, clock } = gathering;
  const robots = new Robots(client, clock);
  const web: Web = {
    mayAsk: (url) => client.mayAsk(url),
    get: (url) =>
      client.follow(url, async (hop) => {
        const archived = await holdings.pages.get(hop);
        if (archived) return archived;
        await robots.permit(hop);
        return client.get(hop);
      }),
  };
  const sites: URL[] = [];
  for (const seed of seeds) {
    try {
      const repository = new Repository(seed, client);
      const identity = await recognise(seed, repository, web);
      if (identity) await repository.harvest(identity, options, holdings.bookmarks);
      else sites.push(seed);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      tally.add("failed", error.message, seed.href, error.detail);
      gathering.seedFailed(seed, error);
    }
  }
  await new Crawl(web, options.depth, schemes, tally).run(sites);
  await holdings.add({ type: "crawl-finished" });
}

/** A repository's answer to Identify, or undefined for a seed that is a page or a PDF. */
async function recognise(
  seed: URL,
  repository: Repository,
  web: Web,
): Promise<OaiResponse | undefined> {
  const identify = (): Promise<OaiResponse | undefined> =>
    repository.identify().catch((error: unknown) => {
      if (error instanceof NotOai) return undefined;
      throw error;
    });
  // robots.txt does not govern OAI-PMH, and some repositories shut out every crawler in theirs.
  const isNamed = seed.searchParams.has("verb") || OAI_PATH.test(seed.pathname);
  const named = isNamed && (await identify());
  if (named) return named;

  const answer = await web.get(seed);
  const kind = kindOf(answer);
  const fault = faultOf(answer);
  // Asked for no verb, a repository should answer `badVerb`. Some send a bare 400 instead.
  const mayBeOne = kind === "oai" || [400, 422].includes(answer.status);
  const identity = mayBeOne && !isNamed && (await identify());
  if (identity) return identity;
  if (fault) throw fault;
  if (kind !== "html" && kind !== "pdf")
    throw new Failure("neither a repository, a page nor a PDF");
  return undefined;
}
