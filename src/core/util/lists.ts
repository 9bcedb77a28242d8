// Small functions on lists that the standard library lacks.

/** Returns the numbers from 0 to `length - 1`. */
export function range(length: number): number[] {
  // `Array.from` takes several times as long.
  const numbers: number[] = [];
  for (let number = 0; number < Math.floor(length); number++) numbers.push(number);
  return numbers;
}

/** Cuts a row-major list into rows. */
export function rowsOf<Item>(items: ArrayLike<Item>, width: number): Item[][] {
  return range(Math.ceil(items.length / width)).map((y) => range(width).map((x) => items[y * width + x]));
}

export function count<Item>(items: Iterable<Item>, test: (item: Item) => unknown): number {
  let total = 0;
  for (const item of items) if (test(item)) total++;
  return total;
}

/** Adds up the values of the items. */
export function sumBy<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0);
}

/** Returns the first item with the highest score. There must be at least one item. */
export function maxBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((top, item) => (score(item) > score(top) ? item : top));
}

/**
 * Returns the parity of a permutation: 0 if an even number of pairs are out of order, and otherwise 1. The values must
 * all differ.
 */
export function parity(values: readonly number[]): number {
  let odd = 0;
  for (let later = 1; later < values.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) if (values[earlier] > values[later]) odd ^= 1;
  }
  return odd;
}
