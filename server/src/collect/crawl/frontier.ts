import { pageKey, patternOf } from "./urls.ts";

/** A URL pattern is deferred after this many of its pages in a row have led to no new paper. */
const MAX_MISSES = 50;

export interface Visit {
  readonly url: URL;
  /** How many links lie between it and a seed. */
  readonly depth: number;
  readonly from?: Visit;
}

interface Pattern {
  misses: number;
  readonly deferred: Visit[];
}

/**
 * The pages still to visit, breadth first. URL patterns that lead to no papers, such as a calendar's,
 * are deferred. They are taken up again if one of their pages does lead to a paper.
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

  /** A page is visited again only if it is found at a smaller depth. */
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
      if (!visit.from || pattern.misses++ < MAX_MISSES) return visit;
      pattern.deferred.push(visit);
    }
    return undefined;
  }

  /** Resets the count of misses for every pattern on the path to a new paper. */
  foundPaper(visit: Visit): void {
    for (let step: Visit | undefined = visit; step; step = step.from) {
      const pattern = this.#patternOf(step);
      pattern.misses = 0;
      for (const waiting of pattern.deferred.splice(0)) this.#queue.push(waiting);
    }
  }

  deferred(): Visit[] {
    return [...this.#patterns.values()].flatMap(({ deferred }) => deferred);
  }

  #patternOf({ url }: Visit): Pattern {
    const name = patternOf(url);
    const pattern = this.#patterns.get(name) ?? { misses: 0, deferred: [] };
    this.#patterns.set(name, pattern);
    return pattern;
  }
}
