// Grows the typed arrays that searches use as lists.

type TypedNumberArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** Returns the same array if it has at least `length` items, and otherwise a copy that is at least twice as long. */
export function ensureCapacity<Items extends TypedNumberArray>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const larger = new (items.constructor as new (length: number) => Items)(Math.max(length, 2 * items.length));
  larger.set(items);
  return larger;
}
