import { setTimeout } from "node:timers/promises";
import { Failure } from "../exchange.ts";

/** What arXiv asks of its clients, and a fair pace for any other site. */
const DEFAULT_DELAY = 3;
const LONGEST_WAIT = 3600;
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

/** When one host may next be asked. All times are in seconds. */
export class Pace {
  #delay: number;
  #answered = -Infinity;
  #heldUntil = -Infinity;

  constructor(
    url: URL,
    delay: number | undefined,
    private readonly clock: Clock,
  ) {
    this.#delay = delay ?? (LOOPBACK.test(url.hostname) ? 0 : DEFAULT_DELAY);
  }

  /** How long the next request must wait. Fails if that is longer than a user would sit by. */
  wait(): number {
    const seconds = Math.max(this.#answered + this.#delay, this.#heldUntil) - this.clock.now();
    if (seconds > LONGEST_WAIT) throw new Failure("the site asks for a pause of over an hour");
    return Math.max(0, seconds);
  }

  /** The pause runs from the end of an answer, so a slow server is given more room. */
  answered(): void {
    this.#answered = this.clock.now();
  }

  slowTo(delay: number): void {
    this.#delay = Math.max(this.#delay, delay);
  }

  /** Doubles the pause with each failed attempt. */
  backOff(attempts: number): void {
    this.#heldUntil = this.clock.now() + this.#delay * 2 ** attempts;
  }

  /** Obeys a `Retry-After` header, which is seconds or a date. False if there is none. */
  retryAfter(headers: Headers): boolean {
    const value = headers.get("retry-after") ?? "";
    // A date is on the server's clock, which may differ from ours.
    const sent = Date.parse(headers.get("date") ?? "") / 1000 || this.clock.now();
    const seconds = /^\d+(\.\d+)?$/.test(value) ? Number(value) : Date.parse(value) / 1000 - sent;
    if (Number.isNaN(seconds)) return false;
    this.#heldUntil = this.clock.now() + seconds;
    return true;
  }
}
