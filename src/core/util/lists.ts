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

/** The first of the items that score highest. There must be at least one. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((top, item) => (score(item) > score(top) ? item : top));
}

/** 0 when an even number of pairs are out of order, else 1. The values must differ. */
export function parity(values: readonly number[]): number {
  let odd = 0;
  for (let later = 1; later < values.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) if (values[earlier] > values[later]) odd ^= 1;
  }
  return odd;
}
