import { pageKey, patternOf } from "./address.ts";

/** A pattern is set aside after this many of its pages in a row have led to no new paper. */
const PATIENCE = 50;

export interface Visit {
  readonly url: URL;
  /** How many links lie between it and a seed. */
  readonly depth: number;
  readonly from?: Visit;
}

interface Pattern {
  barren: number;
  readonly setAside: Visit[];
}

/**
 * The pages that wait to be visited, breadth first. It is what keeps a crawl out of calendars and
 * other endless places, while a long run of tables of contents goes on once their papers turn up.
 */
export class Frontier {
  readonly #queue: Visit[] = [];
  #next = 0;
  readonly #depths = new Map<string, number>();
  readonly #patterns = new Map<string, Pattern>();
  /** A landing page's PDF and the next part of a list go before the queue. */
  readonly #urgent: Visit[] = [];

  has(url: URL): boolean {
    return this.#depths.has(pageKey(url));
  }

  /** A page is visited again only if a shorter way to it brings its links within reach. */
  add(visit: Visit): void {
    const key = pageKey(visit.url);
    if (visit.depth >= (this.#depths.get(key) ?? Infinity)) return;
    this.#depths.set(key, visit.depth);
    (visit.depth === visit.from?.depth ? this.#urgent : this.#queue).push(visit);
  }

  /** Keeps a page from being visited. */
  drop(url: URL): void {
    this.#depths.set(pageKey(url), -1);
  }

  take(): Visit | undefined {
    while (this.#urgent.length > 0 || this.#next < this.#queue.length) {
      const visit = this.#urgent.pop() ?? this.#queue[this.#next++];
      if (!visit || visit.depth !== this.#depths.get(pageKey(visit.url))) continue;
      const pattern = this.#patternOf(visit);
      if (!visit.from || pattern.barren++ < PATIENCE) return visit;
      pattern.setAside.push(visit);
    }
    return undefined;
  }

  /** Renews the patience with every pattern on the way to a new paper. */
  reward(visit: Visit): void {
    for (let step: Visit | undefined = visit; step; step = step.from) {
      const pattern = this.#patternOf(step);
      pattern.barren = 0;
      for (const waiting of pattern.setAside.splice(0)) this.#queue.push(waiting);
    }
  }

  setAside(): Visit[] {
    return [...this.#patterns.values()].flatMap(({ setAside }) => setAside);
  }

  #patternOf({ url }: Visit): Pattern {
    const name = patternOf(url);
    const pattern = this.#patterns.get(name) ?? { barren: 0, setAside: [] };
    this.#patterns.set(name, pattern);
    return pattern;
  }
}
