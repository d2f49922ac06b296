import type { Schemes } from "../taxonomy/schemes.ts";
import { Crawl, type Fetcher } from "./crawl/crawl.ts";
import { FetchError, errorOf, contentKindOf } from "./exchange.ts";
import type { ArchiveIndex } from "./archive-index.ts";
import { Repository, type HarvestFilter } from "./oai/harvest.ts";
import { NotOai, type OaiResponse } from "./oai/response.ts";
import type { OutcomeCounts } from "./outcomes.ts";
import type { Client, ClientOptions } from "./web/client.ts";
import { Robots } from "./web/robots.ts";

/** The ends of the usual base URLs: `/oai`, `/oai2`, `/oai/request`, `/oai2d`, `/oai.php`. */
const OAI_PATH = /\/oai(?:2d?|[-_]?pmh)?(?:\.\w+|\/request)?\/?$/i;

export interface SeedOptions extends ClientOptions, HarvestFilter {
  readonly depth: number;
}

/** Harvests the seeds that are repositories, then crawls from the others. */
export async function fetchSeeds(
  seeds: readonly URL[],
  options: SeedOptions,
  run: { client: Client; index: ArchiveIndex; counts: OutcomeCounts; schemes: Schemes },
  seedFailed: (seed: URL, error: FetchError) => void,
): Promise<void> {
  const { client, index, counts, schemes } = run;
  const robots = new Robots(client, options.clock);
  const fetcher: Fetcher = {
    isInScope: (url) => client.isInScope(url),
    get: (url) =>
      client.follow(url, async (hop) => {
        const archived = await index.pages.get(hop);
        if (archived) return archived;
        await robots.assertAllowed(hop);
        return client.get(hop);
      }),
  };
  const sites: URL[] = [];
  for (const seed of seeds) {
    try {
      const repository = new Repository(seed, client);
      const identity = await identifyRepository(seed, repository, fetcher);
      if (identity) await repository.harvest(identity, options, index.checkpoints);
      else sites.push(seed);
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      counts.add("failed", error.message, seed.href, error.detail);
      seedFailed(seed, error);
    }
  }
  await new Crawl(fetcher, options.depth, schemes, counts).run(sites);
  await index.add({ type: "crawl-finished" });
}

/** A repository's response to Identify, or undefined for a seed that is a page or a PDF. */
async function identifyRepository(
  seed: URL,
  repository: Repository,
  fetcher: Fetcher,
): Promise<OaiResponse | undefined> {
  const identify = (): Promise<OaiResponse | undefined> =>
    repository.identify().catch((error: unknown) => {
      if (error instanceof NotOai) return undefined;
      throw error;
    });
  // robots.txt does not apply to OAI-PMH, and some repositories ban all crawlers in it.
  const looksLikeOai = seed.searchParams.has("verb") || OAI_PATH.test(seed.pathname);
  const direct = looksLikeOai && (await identify());
  if (direct) return direct;

  const response = await fetcher.get(seed);
  const kind = contentKindOf(response);
  const failure = errorOf(response);
  // A repository should answer a request without a verb with `badVerb`. Some send only a 400.
  const mayBeOai = kind === "oai" || [400, 422].includes(response.status);
  const identity = mayBeOai && !looksLikeOai && (await identify());
  if (identity) return identity;
  if (failure) throw failure;
  if (kind !== "html" && kind !== "pdf") throw new FetchError("not a repository, a page or a PDF");
  return undefined;
}
