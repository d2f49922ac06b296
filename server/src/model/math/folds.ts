import { addToGroup } from "../../groups.ts";
import { seededRandom, shuffled } from "./random.ts";

/** The papers' indexes, grouped by source. With fewer than `minGroups` sources, each paper is a group. */
export function groupsBySource(
  papers: readonly { source?: string }[],
  minGroups: number,
): number[][] {
  const groups = new Map<string | number, number[]>();
  for (const [at, { source }] of papers.entries()) addToGroup(groups, source || at, at);
  return groups.size >= minGroups ? [...groups.values()] : papers.map((_, at) => [at]);
}

/**
 * The fold of each paper, from 0 to `count - 1`. One source's papers repeat their labels, so they stay
 * together. The folds are as even as the sources allow.
 */
export function foldsBySource(
  papers: readonly { source?: string }[],
  count: number,
  seed: number,
): number[] {
  const groups = shuffled(groupsBySource(papers, count), seededRandom(seed));
  const sizes = new Array<number>(count).fill(0);
  const folds = new Array<number>(papers.length);
  for (const group of groups.sort((a, b) => b.length - a.length)) {
    const smallest = sizes.indexOf(Math.min(...sizes));
    sizes[smallest]! += group.length;
    for (const index of group) folds[index] = smallest;
  }
  return folds;
}
