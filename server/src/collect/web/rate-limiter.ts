import { setTimeout } from "node:timers/promises";
import { FetchError } from "../exchange.ts";

/** What arXiv asks of its clients, and a fair delay for any other site. */
const DEFAULT_DELAY = 3;
const MAX_WAIT = 3600;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** In seconds. */
export interface Clock {
  now(): number;
  sleep(seconds: number, signal: AbortSignal): Promise<void>;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => Date.now() / 1000,
  sleep: (seconds, signal) => setTimeout(seconds * 1000, undefined, { signal }),
};

/** Decides when the next request to one host may be sent. All times are in seconds. */
export class RateLimiter {
  #delay: number;
  #answered = -Infinity;
  #blockedUntil = -Infinity;

  constructor(
    url: URL,
    delay: number | undefined,
    private readonly clock: Clock,
  ) {
    this.#delay = delay ?? (LOOPBACK.test(url.hostname) ? 0 : DEFAULT_DELAY);
  }

  /** How long the next request must wait. Throws if that is over an hour. */
  wait(): number {
    const seconds = Math.max(this.#answered + this.#delay, this.#blockedUntil) - this.clock.now();
    if (seconds > MAX_WAIT) throw new FetchError("the site asks for a pause of over an hour");
    return Math.max(0, seconds);
  }

  /** The pause runs from the end of a response, so a slow server gets fewer requests. */
  answered(): void {
    this.#answered = this.clock.now();
  }

  raiseDelay(delay: number): void {
    this.#delay = Math.max(this.#delay, delay);
  }

  /** Doubles the pause with each failed attempt. */
  backOff(attempts: number): void {
    this.#blockedUntil = this.clock.now() + this.#delay * 2 ** attempts;
  }

  /** Obeys a `Retry-After` header, which is seconds or a date. False if there is none. */
  retryAfter(headers: Headers): boolean {
    const value = headers.get("retry-after") ?? "";
    // A date is on the server's clock, which may differ from ours.
    const sent = Date.parse(headers.get("date") ?? "") / 1000 || this.clock.now();
    const seconds = /^\d+(\.\d+)?$/.test(value) ? Number(value) : Date.parse(value) / 1000 - sent;
    if (Number.isNaN(seconds)) return false;
    this.#blockedUntil = this.clock.now() + seconds;
    return true;
  }
}
