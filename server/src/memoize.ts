interface Memoized<Value> {
  (key: string): Value;
  clear(): void;
}

/** Computes each key's value once, until the cache is cleared. */
export function memoize<Value>(compute: (key: string) => Value): Memoized<Value> {
  const cache = new Map<string, Value>();
  const get = (key: string): Value => {
    const value = cache.get(key) ?? compute(key);
    cache.set(key, value);
    return value;
  };
  return Object.assign(get, { clear: cache.clear.bind(cache) });
}

/** Computes each object's value once, and keeps it for as long as that object lives. */
export function memoizeWeakly<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    const value = cache.get(key) ?? compute(key);
    cache.set(key, value);
    return value;
  };
}
