import manifest from "../../../../package.json" with { type: "json" };
import { FetchError, isTransient, redirectOf, type Exchange } from "../exchange.ts";
import { download, NoResponse } from "./download.ts";
import { RateLimiter, type Clock } from "./rate-limiter.ts";

/** Our name in a robots.txt. */
export const PRODUCT_TOKEN = manifest.name;

const MAX_ATTEMPTS = 3;
/** For a server that sends `Retry-After`, which is normal flow control in OAI-PMH. */
const MAX_RETRY_AFTER_ATTEMPTS = 10;
/** After this many refused URLs in a row, a host is skipped for the rest of the run. */
const MAX_REFUSALS = 5;
const MAX_REDIRECTS = 10;

export interface ClientOptions {
  /** Seconds between requests to a host; by default 3, and none on loopback. */
  readonly delay?: number;
  /** Seconds without progress before a request is aborted. */
  readonly timeout: number;
  /** Requests in one run. */
  readonly maxPages: number;
  /** Bytes in one run. */
  readonly maxBytes: number;
  /** Bytes in one response. */
  readonly maxSize: number;
  /** The user's e-mail address, for the `From` header. */
  readonly contact?: string;
  readonly clock: Clock;
  readonly signal: AbortSignal;
}

export interface ClientListener {
  readonly waiting: (url: URL, seconds: number) => void;
  /** Called for every response, and awaited before the response is used. */
  readonly received: (exchange: Exchange) => Promise<void>;
}

/** The run has used up its requests or bytes. The message is the option that sets the limit. */
export class LimitReached extends Error {}

export class RedirectLoop extends FetchError {}

/** Sends requests to the seeds' hosts only: one at a time, rate-limited, within the run's limits. */
export class Client {
  requests = 0;
  bytes = 0;
  readonly #hosts = new Map<string, { limiter: RateLimiter; refusals: number }>();

  constructor(
    seeds: readonly URL[],
    private readonly options: ClientOptions,
    private readonly listener: ClientListener,
  ) {
    for (const seed of seeds) {
      const limiter = new RateLimiter(seed, options.delay, options.clock);
      this.#hosts.set(seed.host, { limiter, refusals: 0 });
    }
  }

  isInScope(url: URL): boolean {
    return /^https?:$/.test(url.protocol) && this.#hosts.has(url.host) && !url.username;
  }

  raiseDelay(url: URL, delay: number): void {
    this.#hosts.get(url.host)?.limiter.raiseDelay(delay);
  }

  /** Fetches one URL, and retries after a transient error. Follows no redirect. */
  async get(url: URL, selection?: string): Promise<Exchange> {
    const host = this.#hosts.get(url.host);
    if (!host || !this.isInScope(url)) throw otherHostError(url);
    if (host.refusals >= MAX_REFUSALS) throw new FetchError("the site has stopped answering");
    for (let attempts = 1; ; attempts++) {
      const response = await this.#attempt(url, host.limiter, selection);
      const noResponse = response instanceof NoResponse;
      if (!noResponse && !isTransient(response)) {
        host.refusals = 0;
        return response;
      }
      const hasRetryAfter = !noResponse && host.limiter.retryAfter(response.headers);
      if (!hasRetryAfter) host.limiter.backOff(attempts);
      if (attempts < (hasRetryAfter ? MAX_RETRY_AFTER_ATTEMPTS : MAX_ATTEMPTS)) continue;
      if (noResponse || [429, 503].includes(response.status)) host.refusals++;
      if (noResponse) throw response;
      return response;
    }
  }

  /** Follows a URL's redirects to the final response. `get` fetches each step. */
  async follow(url: URL, get: (hop: URL) => Promise<Exchange>): Promise<Exchange> {
    const hops = new Set<string>();
    for (let hop = url; !hops.has(hop.href) && hops.size <= MAX_REDIRECTS;) {
      hops.add(hop.href);
      const exchange = await get(hop);
      const next = redirectOf(exchange);
      if (!next) return exchange;
      if (!this.isInScope(next)) throw otherHostError(next);
      next.hash = "";
      hop = next;
    }
    throw new RedirectLoop("redirect loop");
  }

  async #attempt(
    url: URL,
    limiter: RateLimiter,
    selection?: string,
  ): Promise<Exchange | NoResponse> {
    const { maxPages, maxBytes, maxSize, timeout, contact, clock, signal } = this.options;
    signal.throwIfAborted();
    if (this.requests >= maxPages) throw new LimitReached("--max-pages");
    if (this.bytes >= maxBytes) throw new LimitReached("--max-bytes");
    const seconds = limiter.wait();
    if (seconds > 0) {
      this.listener.waiting(url, seconds);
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
      await this.listener.received({ ...exchange, selection });
      return exchange;
    } catch (error) {
      if (error instanceof NoResponse) return error;
      throw error;
    } finally {
      limiter.answered();
    }
  }
}

function otherHostError(url: URL): FetchError {
  return new FetchError("redirects to another host", url.href);
}
