import robotsParser from "robots-parser";
import { FetchError, errorOf, isTransient } from "../exchange.ts";
import { PRODUCT_TOKEN, RedirectLoop, type Client } from "./client.ts";
import type { Clock } from "./rate-limiter.ts";

/** RFC 9309 sets both: how long a copy may be used, and how much of it must be read. */
const LIFETIME = 24 * 3600;
const MAX_SIZE = 500 * 1024;

type Rules = ReturnType<typeof robotsParser>;

export class Disallowed extends FetchError {}

/** What each site's robots.txt lets us fetch, according to RFC 9309. */
export class Robots {
  readonly #sites = new Map<string, { rules: Rules | FetchError; expires: number }>();

  constructor(
    private readonly client: Client,
    private readonly clock: Clock,
  ) {}

  /** Fails unless the URL may be fetched. */
  async assertAllowed(url: URL): Promise<void> {
    let site = this.#sites.get(url.origin);
    if (!site || site.expires < this.clock.now()) {
      const rules = await this.#rulesAt(new URL("/robots.txt", url));
      site = { rules, expires: this.clock.now() + LIFETIME };
      this.#sites.set(url.origin, site);
    }
    if (site.rules instanceof FetchError) throw site.rules;
    if (site.rules.isDisallowed(decodeUnreserved(url.href), PRODUCT_TOKEN)) {
      throw new Disallowed("disallowed by robots.txt");
    }
    this.client.raiseDelay(url, site.rules.getCrawlDelay(PRODUCT_TOKEN) ?? 0);
  }

  /** A file that is absent forbids nothing. One that cannot be reached forbids everything. */
  async #rulesAt(url: URL): Promise<Rules | FetchError> {
    try {
      return robotsParser(url.href, groupLines(decodeUnreserved(await this.#textAt(url))));
    } catch (error) {
      if (error instanceof RedirectLoop) return robotsParser(url.href, "");
      if (!(error instanceof FetchError)) throw error;
      const cause = [error.message, error.detail].filter(Boolean).join(": ");
      return new FetchError("robots.txt cannot be fetched", cause);
    }
  }

  async #textAt(url: URL): Promise<string> {
    const exchange = await this.client.follow(url, (hop) => this.client.get(hop));
    const failure = errorOf(exchange);
    if (failure && (isTransient(exchange) || exchange.truncated === "time")) throw failure;
    return exchange.status < 300 ? exchange.body.toString("utf8", 0, MAX_SIZE) : "";
  }
}

/** Other lines, such as `Sitemap:`, must not end a group (RFC 9309, 2.2.4). In the parser they do. */
function groupLines(text: string): string {
  return (
    text.match(/^[ \t\uFEFF]*(?:user-agent|allow|disallow|crawl-delay)[ \t]*:.*/gim)?.join("\n") ??
    ""
  );
}

/** `/%7Elab` and `/~lab` are the same path in the RFC, but not for the parser. */
function decodeUnreserved(text: string): string {
  return text.replace(/%[2-7][\da-f]/gi, (escape) => {
    const character = decodeURIComponent(escape);
    return /[\w.~-]/.test(character) ? character : escape;
  });
}
