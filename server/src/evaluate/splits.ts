import { InputError } from "../input-error.ts";
import { foldsBySource, groupsBySource } from "../model/math/folds.ts";
import type { Example } from "../model/method.ts";
import { seededRandom, shuffled } from "../model/math/random.ts";

/** How papers are divided between training and testing. */
export type Design =
  | { readonly kind: "folds"; readonly count: number }
  | { readonly kind: "holdout"; readonly share: number }
  | { readonly kind: "leave-one-out" }
  | { readonly kind: "bootstrap"; readonly rounds: number };

export interface Split {
  readonly training: readonly Example[];
  readonly test: readonly Example[];
}

type Group = readonly Example[];

/** Leave-one-out trains once for each, so past this it would run for hours. */
const MAX_LEFT_OUT = 2000;

const minGroups = (design: Design): number => (design.kind === "folds" ? design.count : 2);

/** What a split keeps whole: each source or, if the design needs more than there are, each paper. */
const groupsOf = (papers: readonly Example[], design: Design): Group[] =>
  groupsBySource(papers, minGroups(design)).map((group) => group.map((at) => papers[at]!));

/** Such as "3-fold cross-validation, by source". */
export function describeDesign(papers: readonly Example[], design: Design): string {
  const unit = groupsOf(papers, design).length < papers.length ? "source" : "paper";
  switch (design.kind) {
    case "folds":
      return `${design.count}-fold cross-validation, by ${unit}`;
    case "holdout":
      return `Holdout of ${Math.round(design.share * 100)}%, by ${unit}`;
    case "leave-one-out":
      return `Leave-one-out, by ${unit}`;
    case "bootstrap":
      return `${design.rounds}-round bootstrap, by ${unit}`;
  }
}

/** No paper, and no source, is on both sides of a split. Neither side is empty. */
export function splitsOf(papers: readonly Example[], design: Design, seed: number): Split[] {
  const minimum = minGroups(design);
  if (papers.length < minimum) {
    throw new InputError(`This needs ${minimum} labelled papers or more; found ${papers.length}.`);
  }
  const groups = groupsOf(papers, design);
  const random = seededRandom(seed);
  const testing = (test: Group): Split => {
    const held = new Set(test);
    return { training: papers.filter((paper) => !held.has(paper)), test };
  };
  switch (design.kind) {
    case "folds": {
      const folds = foldsBySource(papers, design.count, seed);
      return Array.from({ length: design.count }, (_, fold) =>
        testing(papers.filter((_paper, at) => folds[at] === fold)),
      );
    }
    case "holdout":
      return [testing(heldOut(shuffled(groups, random), design.share * papers.length))];
    case "leave-one-out":
      if (groups.length <= MAX_LEFT_OUT) return groups.map(testing);
      throw new InputError(
        `Leave-one-out would train ${groups.length} times, and the limit is ${MAX_LEFT_OUT}. Use --folds or --sample.`,
      );
    case "bootstrap":
      return Array.from({ length: design.rounds }, () => bootstrapRound(groups, random));
  }
}

/** Takes each group that brings the test side nearer to its wanted size. */
function heldOut(groups: readonly Group[], wanted: number): Group {
  const held: Group[] = [];
  let size = 0;
  for (const group of groups) {
    if (size + group.length / 2 > wanted || held.length === groups.length - 1) continue;
    held.push(group);
    size += group.length;
  }
  return size > 0 ? held.flat() : groups.reduce((a, b) => (b.length < a.length ? b : a));
}

/** Trains on groups drawn with replacement, and tests on those that were never drawn. */
function bootstrapRound(groups: readonly Group[], random: () => number): Split {
  const drawn = groups.map(() => groups[Math.floor(random() * groups.length)]!);
  const inBag = new Set(drawn);
  const test = groups.filter((group) => !inBag.has(group)).flat();
  return test.length > 0 ? { training: drawn.flat(), test } : bootstrapRound(groups, random);
}
