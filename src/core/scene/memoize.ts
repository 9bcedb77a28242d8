// Caches for what a view needs in every frame, such as its sprites.

/**
 * Makes a function that memoizes its last result. It calls `make` again only when `dependencies`, which must be plain
 * data, has changed. A view that uses it stays pure, but returns the same sprite objects in the next frame, so that the
 * renderer can skip unchanged sprites.
 */
export function memoizeLast<Value>(): (dependencies: unknown, make: () => Value) => Value {
  let last: { readonly key: string; readonly value: Value } | undefined;
  return (dependencies, make) => {
    const key = JSON.stringify(dependencies);
    if (last?.key !== key) last = { key, value: make() };
    return last.value;
  };
}

/** Memoizes a function of one immutable object. Each result is kept for as long as its object lives. */
export function memoizeByObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    const value = cache.get(key) ?? compute(key);
    cache.set(key, value);
    return value;
  };
}
