import { entryAt, type RecordLocation } from "../archive/archive.ts";
import { isTransient, redirectOf, type Exchange } from "../exchange.ts";
import { pageKey } from "./urls.ts";

/**
 * The archived responses that need no new request. A paper is fetched once. Other pages are cached
 * until their crawl finishes, so an interrupted run resumes and a later run sees new links.
 */
export class PageCache {
  readonly #papers = new Map<string, RecordLocation>();
  readonly #others = new Map<string, RecordLocation>();
  readonly #seeds: ReadonlySet<string>;

  constructor(seeds: readonly URL[]) {
    this.#seeds = new Set(seeds.map(pageKey));
  }

  add(exchange: Exchange, location: RecordLocation, isPaper: boolean): void {
    if (isTransient(exchange) || exchange.truncated === "time") return;
    const key = pageKey(new URL(exchange.url));
    (isPaper && !this.#seeds.has(key) ? this.#papers : this.#others).set(key, location);
  }

  crawlFinished(): void {
    this.#others.clear();
  }

  async get(url: URL): Promise<Exchange | undefined> {
    const key = pageKey(url);
    const location = this.#papers.get(key) ?? this.#others.get(key);
    const entry = location && (await entryAt(location));
    if (entry?.type !== "exchange") return undefined;
    // A redirect that only adds a session id has the key of its own target.
    const next = redirectOf(entry.exchange);
    const isOwnTarget = next && pageKey(next) === key && entry.exchange.url !== url.href;
    return isOwnTarget ? undefined : entry.exchange;
  }
}
