import type { Concept } from "../../taxonomy/taxonomy.ts";
import type { ConceptProbabilities } from "./concept-probabilities.ts";

// models/README.md has the out-of-fold figures behind these.
const MISSING_FROM = 0.6;
const NARROWER_FROM = 0.35;
const NARROWER_TIMES = 2;

/** What a prediction says about the `declared` concepts of a paper. `likeliest` is in falling order. */
export class Opinions {
  constructor(
    private readonly probabilities: ConceptProbabilities,
    private readonly likeliest: readonly Concept[],
    private readonly declared: readonly Concept[],
    private readonly minSupport: (concept: Concept) => number,
  ) {}

  isUnlikely(concept: Concept): boolean {
    return this.probabilities.support(concept) < this.minSupport(concept);
  }

  /** The likely concepts of which no ancestor, descendant or sibling is declared. */
  missing(): Concept[] {
    const missing: Concept[] = [];
    for (const concept of this.likeliest) {
      if (this.probabilities.of(concept) < MISSING_FROM) break;
      const isRelative = (other: Concept): boolean =>
        this.probabilities.onOnePath(other, concept) ||
        (other.depth > 2 && other.parent === concept.parent);
      if (![...this.declared, ...missing].some(isRelative)) missing.push(concept);
    }
    return missing;
  }

  /** A concept below this one that fits clearly better, unless one below it is declared already. */
  narrower(concept: Concept): Concept | undefined {
    const { probabilities } = this;
    const isBelow = (other: Concept): boolean =>
      other.key !== concept.key && probabilities.covers(concept, other);
    if (this.declared.some(isBelow)) return undefined;
    const threshold = Math.max(NARROWER_FROM, NARROWER_TIMES * probabilities.of(concept));
    return this.likeliest.find((other) => isBelow(other) && probabilities.of(other) >= threshold);
  }
}
