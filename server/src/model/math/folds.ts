import { seededRandom, shuffled } from "./random.ts";

/**
 * The fold of each paper, from 0 to `count - 1`. One group's papers repeat their labels, so they stay
 * together, unless there are fewer groups than folds. The folds are as even as the groups allow.
 */
export function foldsBySource(
  papers: readonly { source?: string }[],
  count: number,
  seed: number,
): number[] {
  const bySource = new Map<string | number, number[]>();
  papers.forEach(({ source = "" }, index) => {
    const group = bySource.get(source || index) ?? [];
    group.push(index);
    bySource.set(source || index, group);
  });
  const groups =
    bySource.size >= count ? [...bySource.values()] : papers.map((_, index) => [index]);

  const sizes = new Array<number>(count).fill(0);
  const folds = new Array<number>(papers.length);
  for (const group of shuffled(groups, seededRandom(seed)).sort((a, b) => b.length - a.length)) {
    const smallest = sizes.indexOf(Math.min(...sizes));
    sizes[smallest]! += group.length;
    for (const index of group) folds[index] = smallest;
  }
  return folds;
}
