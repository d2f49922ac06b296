import manifest from "../../../../package.json" with { type: "json" };
import { Failure, isPassing, redirectOf, type Exchange } from "../exchange.ts";
import { download, NoAnswer } from "./download.ts";
import { Pace, type Clock } from "./pace.ts";

/** The name that a robots.txt addresses us by. */
export const PRODUCT_TOKEN = manifest.name;

const MOST_ATTEMPTS = 3;
/** A server that says when to come back is steering its load, and gets more patience. */
const MOST_INVITED_ATTEMPTS = 10;
/** A host that turns away this many URLs in a row is left alone for the rest of the run. */
const MOST_REFUSALS = 5;
const MOST_REDIRECTS = 10;

export interface ClientOptions {
  /** Seconds between requests to a host; by default 3, and none on loopback. */
  readonly delay?: number;
  /** Seconds without progress before a response is given up. */
  readonly timeout: number;
  /** Requests in one run. */
  readonly maxPages: number;
  /** Bytes in one run. */
  readonly maxBytes: number;
  /** Bytes in one response. */
  readonly maxSize: number;
  /** An address at which a site's keeper can reach the user. */
  readonly contact?: string;
  readonly clock: Clock;
  readonly signal: AbortSignal;
}

export interface Watcher {
  waiting(url: URL, seconds: number): void;
  /** Told of every response, and awaited before anything is done with it. */
  received(exchange: Exchange): Promise<void>;
}

/** The run has used up its requests or bytes. The message is the option that sets the limit. */
export class LimitReached extends Error {}

export class RedirectLoop extends Failure {}

/** Asks the seeds' hosts and no others: one request at a time, at their pace, within the limits. */
export class Client {
  requests = 0;
  bytes = 0;
  readonly #hosts = new Map<string, { pace: Pace; refusals: number }>();

  constructor(
    seeds: readonly URL[],
    private readonly options: ClientOptions,
    private readonly watcher: Watcher,
  ) {
    for (const seed of seeds) {
      const pace = new Pace(seed, options.delay, options.clock);
      this.#hosts.set(seed.host, { pace, refusals: 0 });
    }
  }

  mayAsk(url: URL): boolean {
    return /^https?:$/.test(url.protocol) && this.#hosts.has(url.host) && !url.username;
  }

  slowTo(url: URL, delay: number): void {
    this.#hosts.get(url.host)?.pace.slowTo(delay);
  }

  /** The answer to one URL, after trying again where that may help. Follows no redirect. */
  async get(url: URL, selection?: string): Promise<Exchange> {
    const host = this.#hosts.get(url.host);
    if (!host || !this.mayAsk(url)) throw elsewhere(url);
    if (host.refusals >= MOST_REFUSALS) throw new Failure("the site has stopped answering");
    for (let attempts = 1; ; attempts++) {
      const answer = await this.#attempt(url, host.pace, selection);
      const silent = answer instanceof NoAnswer;
      if (!silent && !isPassing(answer)) {
        host.refusals = 0;
        return answer;
      }
      const invited = !silent && host.pace.retryAfter(answer.headers);
      if (!invited) host.pace.backOff(attempts);
      if (attempts < (invited ? MOST_INVITED_ATTEMPTS : MOST_ATTEMPTS)) continue;
      if (silent || [429, 503].includes(answer.status)) host.refusals++;
      if (silent) throw answer;
      return answer;
    }
  }

  /** The answer at the end of a URL's redirects, each of which `get` fetches. */
  async follow(url: URL, get: (hop: URL) => Promise<Exchange>): Promise<Exchange> {
    const hops = new Set<string>();
    for (let hop = url; !hops.has(hop.href) && hops.size <= MOST_REDIRECTS;) {
      hops.add(hop.href);
      const exchange = await get(hop);
      const next = redirectOf(exchange);
      if (!next) return exchange;
      if (!this.mayAsk(next)) throw elsewhere(next);
      next.hash = "";
      hop = next;
    }
    throw new RedirectLoop("redirect loop");
  }

  async #attempt(url: URL, pace: Pace, selection?: string): Promise<Exchange | NoAnswer> {
    const { maxPages, maxBytes, maxSize, timeout, contact, clock, signal } = this.options;
    signal.throwIfAborted();
    if (this.requests >= maxPages) throw new LimitReached("--max-pages");
    if (this.bytes >= maxBytes) throw new LimitReached("--max-bytes");
    const seconds = pace.wait();
    if (seconds > 0) {
      this.watcher.waiting(url, seconds);
      await clock.sleep(seconds, signal);
    }
    const headers = {
      "user-agent": `${PRODUCT_TOKEN}/${manifest.version} (collects papers' ACM CCS labels)`,
      ...(contact && { from: contact }),
    };
    this.requests++;
    try {
      const { exchange, received } = await download(url, { headers, maxSize, timeout, signal });
      this.bytes += received;
      await this.watcher.received({ ...exchange, selection });
      return exchange;
    } catch (error) {
      if (error instanceof NoAnswer) return error;
      throw error;
    } finally {
      pace.answered();
    }
  }
}

function elsewhere(url: URL): Failure {
  return new Failure("redirects to another host", url.href);
}
