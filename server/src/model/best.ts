/** The indexes of the `count` highest scores over `floor`, highest first; the earlier wins a tie. */
export function best(scores: ArrayLike<number>, count: number, floor = -Infinity): number[] {
  const kept: number[] = [];
  let bar = count > 0 ? floor : Infinity;
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index]!;
    if (!(score > bar)) continue;
    let place = Math.min(kept.length, count - 1);
    for (; place > 0 && scores[kept[place - 1]!]! < score; place--) kept[place] = kept[place - 1]!;
    kept[place] = index;
    if (kept.length === count) bar = scores[kept[count - 1]!]!;
  }
  return kept;
}
