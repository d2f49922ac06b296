/** Uniform numbers in [0, 1) that repeat for a seed: a Weyl sequence through MurmurHash3's finaliser. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

/** Visits the items in a new order in each epoch, with a learning-rate factor that falls linearly to zero. */
export function runEpochs<Item>(
  items: readonly Item[],
  epochs: number,
  random: () => number,
  visit: (item: Item, decay: number) => void,
): void {
  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffled(items, random).forEach((item, at) => {
      visit(item, 1 - (epoch + at / items.length) / epochs);
    });
  }
}
