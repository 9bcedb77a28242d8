// A cache of one value, for the sprites of a view.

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
