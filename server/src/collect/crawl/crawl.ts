import { createHash } from "node:crypto";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { Failure, faultOf, kindOf, type Exchange } from "../exchange.ts";
import type { Tally } from "../tally.ts";
import { Disallowed } from "../web/robots.ts";
import { isAsset, isRunaway, looksLikePdf, pageKey } from "./address.ts";
import { Frontier, type Visit } from "./frontier.ts";
import { landingOf } from "./landing.ts";
import { readPage, type Link, type Page } from "./page.ts";

export interface Web {
  mayAsk(url: URL): boolean;
  /** The answer at the end of the URL's redirects, from the archive or else from the site. */
  get(url: URL): Promise<Exchange>;
}

const ENDLESS = "part of an endless run of pages";

/** Walks from seed pages to papers. What it fetches reaches the corpus through the archive. */
export class Crawl {
  readonly #frontier = new Frontier();
  /** The least depth at which each content was met. An unknown session id disguises no page. */
  readonly #contents = new Map<string, number>();
  /** Links that were not followed, unless another way leads to them. */
  readonly #passed = new Map<string, string>();

  constructor(
    private readonly web: Web,
    private readonly maxDepth: number,
    private readonly schemes: Schemes,
    private readonly tally: Tally,
  ) {}

  async run(seeds: readonly URL[]): Promise<void> {
    const frontier = this.#frontier;
    for (const url of seeds) frontier.add({ url, depth: 0 });
    try {
      for (let visit = frontier.take(); visit; visit = frontier.take()) await this.#attempt(visit);
    } finally {
      for (const { url } of frontier.setAside()) this.tally.add("skipped", ENDLESS, url.href);
      for (const [key, reason] of this.#passed) {
        if (!frontier.has(new URL(key))) this.tally.add("skipped", reason, key);
      }
    }
  }

  async #attempt(visit: Visit): Promise<void> {
    try {
      await this.#visit(visit);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#frontier.drop(visit.url);
      const outcome = error instanceof Disallowed ? "skipped" : "failed";
      this.tally.add(outcome, error.message, visit.url.href, error.detail);
    }
  }

  async #visit(visit: Visit): Promise<void> {
    const exchange = await this.web.get(visit.url);
    const fault = faultOf(exchange);
    if (fault) throw fault;
    const kind = kindOf(exchange);
    if (kind === "html") this.#explore(readPage(exchange), visit);
    else if (kind !== "pdf") throw new Failure("neither a page nor a PDF");
    else if (this.#isNew(exchange.body, 0)) this.#frontier.reward(visit);
  }

  #explore(page: Page, visit: Visit): void {
    const landing = landingOf(page, this.schemes);
    if (landing && this.#isNew(landing.paper.title, 0)) this.#frontier.reward(visit);
    if (landing?.pdf && landing.suffices) this.#frontier.drop(landing.pdf);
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
    if (!this.web.mayAsk(url)) this.#passed.set(pageKey(url), "on another host");
    else if (isRunaway(url)) this.#passed.set(pageKey(url), ENDLESS);
    else if (depth > this.maxDepth) this.#passed.set(pageKey(url), "deeper than --depth");
    else this.#frontier.add({ url, depth, from });
  }

  #isNew(content: string | Buffer, depth: number): boolean {
    const digest = createHash("sha256").update(content).digest("base64");
    if (depth >= (this.#contents.get(digest) ?? Infinity)) return false;
    this.#contents.set(digest, depth);
    return true;
  }
}
