/**
 * Remembers what was last made, for as long as all that it depends on, given as plain data, stays the same. A view stays
 * a pure function, but its next frame has the very same sprites, which a painter can then tell at a glance.
 */
export function memoizeLast<Value>(): (dependencies: unknown, make: () => Value) => Value {
  let last: { readonly key: string; readonly value: Value } | undefined;
  return (dependencies, make) => {
    const key = JSON.stringify(dependencies);
    if (last?.key !== key) last = { key, value: make() };
    return last.value;
  };
}
