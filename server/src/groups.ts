/** Adds an item to its key's list. `Map.groupBy` is newer than Node 20, and allows only one key per item. */
export function addToGroup<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}
