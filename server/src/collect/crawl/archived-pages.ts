import { entryAt, type Place } from "../archive/archive.ts";
import { isPassing, redirectOf, type Exchange } from "../exchange.ts";
import { pageKey } from "./address.ts";

/**
 * The archived answers that need not be asked for again. A paper is fetched once. Any other page
 * holds until its crawl has finished, so a broken run resumes and a later one sees what is new.
 */
export class ArchivedPages {
  readonly #papers = new Map<string, Place>();
  readonly #others = new Map<string, Place>();
  readonly #seeds: ReadonlySet<string>;

  constructor(seeds: readonly URL[]) {
    this.#seeds = new Set(seeds.map(pageKey));
  }

  add(exchange: Exchange, place: Place, isPaper: boolean): void {
    if (isPassing(exchange) || exchange.truncated === "time") return;
    const key = pageKey(new URL(exchange.url));
    (isPaper && !this.#seeds.has(key) ? this.#papers : this.#others).set(key, place);
  }

  crawlFinished(): void {
    this.#others.clear();
  }

  async get(url: URL): Promise<Exchange | undefined> {
    const key = pageKey(url);
    const place = this.#papers.get(key) ?? this.#others.get(key);
    const entry = place && (await entryAt(place));
    if (entry?.type !== "exchange") return undefined;
    // A redirect that only adds a session id has the key of its own target.
    const next = redirectOf(entry.exchange);
    const isOwnTarget = next && pageKey(next) === key && entry.exchange.url !== url.href;
    return isOwnTarget ? undefined : entry.exchange;
  }
}
