import robotsParser from "robots-parser";
import { Failure, faultOf, isPassing } from "../exchange.ts";
import { PRODUCT_TOKEN, RedirectLoop, type Client } from "./client.ts";
import type { Clock } from "./pace.ts";

/** RFC 9309 sets both: how long a copy may be used, and how much of it must be read. */
const LIFETIME = 24 * 3600;
const LARGEST = 500 * 1024;

type Rules = ReturnType<typeof robotsParser>;

export class Disallowed extends Failure {}

/** What each site's robots.txt lets us fetch, as RFC 9309 reads it. */
export class Robots {
  readonly #sites = new Map<string, { rules: Rules | Failure; expires: number }>();

  constructor(
    private readonly client: Client,
    private readonly clock: Clock,
  ) {}

  /** Fails unless the URL may be fetched. */
  async permit(url: URL): Promise<void> {
    let site = this.#sites.get(url.origin);
    if (!site || site.expires < this.clock.now()) {
      const rules = await this.#rulesAt(new URL("/robots.txt", url));
      site = { rules, expires: this.clock.now() + LIFETIME };
      this.#sites.set(url.origin, site);
    }
    if (site.rules instanceof Failure) throw site.rules;
    if (site.rules.isDisallowed(decodeUnreserved(url.href), PRODUCT_TOKEN)) {
      throw new Disallowed("disallowed by robots.txt");
    }
    this.client.slowTo(url, site.rules.getCrawlDelay(PRODUCT_TOKEN) ?? 0);
  }

  /** A file that is absent forbids nothing. One that cannot be reached forbids everything. */
  async #rulesAt(url: URL): Promise<Rules | Failure> {
    try {
      return robotsParser(url.href, decodeUnreserved(await this.#textAt(url)));
    } catch (error) {
      if (error instanceof RedirectLoop) return robotsParser(url.href, "");
      if (!(error instanceof Failure)) throw error;
      const cause = [error.message, error.detail].filter(Boolean).join(": ");
      return new Failure("robots.txt is out of reach", cause);
    }
  }

  async #textAt(url: URL): Promise<string> {
    const exchange = await this.client.follow(url, (hop) => this.client.get(hop));
    const fault = faultOf(exchange);
    if (fault && (isPassing(exchange) || exchange.truncated === "time")) throw fault;
    return exchange.status < 300 ? exchange.body.toString("utf8", 0, LARGEST) : "";
  }
}

/** `/%7Elab` and `/~lab` are one path to the RFC, and two to the parser. */
function decodeUnreserved(text: string): string {
  return text.replace(/%[2-7][\da-f]/gi, (escape) => {
    const character = decodeURIComponent(escape);
    return /[\w.~-]/.test(character) ? character : escape;
  });
}
