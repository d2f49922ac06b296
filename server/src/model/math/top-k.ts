/** The indexes of the `count` highest scores over `floor`, highest first; the earlier wins a tie. */
export function topK(scores: ArrayLike<number>, count: number, floor = -Infinity): number[] {
  const kept: number[] = [];
  let threshold = count > 0 ? floor : Infinity;
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index]!;
    if (!(score > threshold)) continue;
    let place = Math.min(kept.length, count - 1);
    for (; place > 0 && scores[kept[place - 1]!]! < score; place--) kept[place] = kept[place - 1]!;
    kept[place] = index;
    if (kept.length === count) threshold = scores[kept[count - 1]!]!;
  }
  return kept;
}

/** The highest score, or 0 if there is none. */
export const highest = (scores: ArrayLike<number>): number => scores[topK(scores, 1)[0] ?? 0] ?? 0;

/** The bits of positive floats sort as their values do; the leading ones are within 3% of them. */
const DROPPED_BITS = 18;
const histogram = new Uint32Array(1 << (31 - DROPPED_BITS));

/**
 * The indexes of about `count` of the highest positive scores, in their own order. Where `topK`
 * slows down as the count grows, this takes two passes over a histogram.
 */
export function approximateTopK(scores: Float32Array, count: number): number[] {
  const bits = new Int32Array(scores.buffer, scores.byteOffset, scores.length);
  let everyBit = 0;
  for (let at = 0; at < bits.length; at++) {
    // Counts a negative score as zero. A branch would be mispredicted half of the time.
    const positive = bits[at]! & ~(bits[at]! >> 31);
    histogram[positive >> DROPPED_BITS]!++;
    everyBit |= positive;
  }
  let bin = (everyBit >> DROPPED_BITS) + 1;
  for (let taken = 0; bin > 0 && taken < count;) taken += histogram[--bin]!;
  histogram.fill(0);
  const threshold = Math.max(1, bin << DROPPED_BITS);
  const kept: number[] = [];
  for (let at = 0; at < bits.length; at++) if (bits[at]! >= threshold) kept.push(at);
  return kept;
}
