import { hash } from "node:crypto";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { FetchError, errorOf, contentKindOf, type Exchange } from "../exchange.ts";
import type { OutcomeCounts } from "../outcomes.ts";
import { Disallowed } from "../web/robots.ts";
import { isAsset, isRepeatingPath, looksLikePdf, pageKey } from "./urls.ts";
import { Frontier, type Visit } from "./frontier.ts";
import { readLandingPage } from "./landing.ts";
import { readPage, type Link, type Page } from "./page.ts";

export interface Fetcher {
  isInScope(url: URL): boolean;
  /** The response after all redirects, from the archive or else from the site. */
  get(url: URL): Promise<Exchange>;
}

const CRAWLER_TRAP = "part of an endless series of pages";

/** Walks from seed pages to papers. What it fetches reaches the corpus through the archive. */
export class Crawl {
  readonly #frontier = new Frontier();
  /** The least depth of each page content, by hash. Finds the same page under different URLs. */
  readonly #contents = new Map<string, number>();
  /** Why each link was skipped. It is not counted if another page leads to it. */
  readonly #skipped = new Map<string, string>();

  constructor(
    private readonly fetcher: Fetcher,
    private readonly maxDepth: number,
    private readonly schemes: Schemes,
    private readonly counts: OutcomeCounts,
  ) {}

  async run(seeds: readonly URL[]): Promise<void> {
    const frontier = this.#frontier;
    for (const url of seeds) frontier.add({ url, depth: 0 });
    try {
      for (let visit = frontier.take(); visit; visit = frontier.take()) await this.#attempt(visit);
    } finally {
      for (const { url } of frontier.deferred()) this.counts.add("skipped", CRAWLER_TRAP, url.href);
      for (const [key, reason] of this.#skipped) {
        if (!frontier.has(new URL(key))) this.counts.add("skipped", reason, key);
      }
    }
  }

  async #attempt(visit: Visit): Promise<void> {
    try {
      await this.#visit(visit);
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      this.#frontier.drop(visit.url);
      const outcome = error instanceof Disallowed ? "skipped" : "failed";
      this.counts.add(outcome, error.message, visit.url.href, error.detail);
    }
  }

  async #visit(visit: Visit): Promise<void> {
    const exchange = await this.fetcher.get(visit.url);
    const failure = errorOf(exchange);
    if (failure) throw failure;
    const kind = contentKindOf(exchange);
    if (kind === "html") this.#explore(readPage(exchange), visit);
    else if (kind !== "pdf") throw new FetchError("not a page or a PDF");
    else if (this.#isNew(exchange.body, 0)) this.#frontier.foundPaper(visit);
  }

  #explore(page: Page, visit: Visit): void {
    const landing = readLandingPage(page, this.schemes);
    if (landing && this.#isNew(landing.paper.title, 0)) this.#frontier.foundPaper(visit);
    if (landing?.pdf && landing.isComplete) this.#frontier.drop(landing.pdf);
    else if (landing?.pdf) this.#follow({ url: landing.pdf, continues: true }, visit);

    const content = [page.lines, page.links.map(({ url }) => url.pathname), landing?.paper.title];
    if (!this.#isNew(JSON.stringify(content), visit.depth)) return;
    // Pages go first, because a landing page often saves fetching the PDF beside it.
    const order = ({ url }: Link): number => Number(looksLikePdf(url));
    for (const link of page.links.toSorted((a, b) => order(a) - order(b)))
      this.#follow(link, visit);
  }

  #follow({ url, continues }: Link, from: Visit): void {
    if (isAsset(url)) return;
    const depth = from.depth + (continues ? 0 : 1);
    if (!this.fetcher.isInScope(url)) this.#skipped.set(pageKey(url), "on another host");
    else if (isRepeatingPath(url)) this.#skipped.set(pageKey(url), CRAWLER_TRAP);
    else if (depth > this.maxDepth) this.#skipped.set(pageKey(url), "deeper than --depth");
    else this.#frontier.add({ url, depth, from });
  }

  #isNew(content: string | Buffer, depth: number): boolean {
    const digest = hash("sha256", content, "base64");
    if (depth >= (this.#contents.get(digest) ?? Infinity)) return false;
    this.#contents.set(digest, depth);
    return true;
  }
}
