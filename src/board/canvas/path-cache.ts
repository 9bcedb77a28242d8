// Memoizes a function of SVG path data. Most paths of a frame were also in the frame before, so they need not be parsed
// again. When the cache is full it is emptied, and the next frame fills it with the paths that are still in use.

/** This is room for the paths of several frames of the largest board. */
const MOST_CHARACTERS = 2_000_000;

/** Returns a function that calls `compute` once for each path. Each such function has a cache of its own. */
export function memoizeByPath<Value>(compute: (data: string) => Value): (data: string) => Value {
  const cache = new Map<string, Value>();
  let characters = 0;
  return (data) => {
    const cached = cache.get(data);
    if (cached !== undefined) return cached;
    characters += data.length;
    if (characters > MOST_CHARACTERS) {
      cache.clear();
      characters = data.length;
    }
    const value = compute(data);
    cache.set(data, value);
    return value;
  };
}
