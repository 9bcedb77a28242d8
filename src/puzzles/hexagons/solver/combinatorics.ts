// Enumerates and ranks combinations and permutations, which index the pattern databases. A tile's "place" is the rank
// of its cell among the cells that its group occupies.
import { range } from "../../../core/util/lists.ts";

export const factorial = (count: number): number => (count > 1 ? count * factorial(count - 1) : 1);
/** Returns the binomial coefficient: the number of ways to choose `some` items out of `count`. */
export const choose = (count: number, some: number): number =>
  some > 0 ? (choose(count - 1, some - 1) * count) / some : 1;

/** Yields every set of `size` cells, in colexicographic order. The same array is reused for each set. */
export function* combinations(cells: number, size: number): Generator<Int32Array> {
  const set = Int32Array.from(range(size));
  while (set[size - 1] < cells) {
    yield set;
    let place = 0;
    for (; place < size - 1 && set[place] + 1 === set[place + 1]; place++) set[place] = place;
    set[place]++;
  }
}

/** Returns the rank of a permutation in lexicographic order. */
function permutationRank(places: readonly number[]): number {
  let order = 0;
  for (let tile = 0; tile < places.length; tile++) {
    order *= places.length - tile;
    for (let other = tile + 1; other < places.length; other++) order += Number(places[other] < places[tile]);
  }
  return order;
}

const permutationsOf = (size: number): number[][] =>
  size === 0
    ? [[]]
    : permutationsOf(size - 1).flatMap((rest) => range(size).map((at) => rest.toSpliced(at, 0, size - 1)));

/**
 * Builds the table that updates a permutation's rank when one tile moves from one place to another. It has a row for
 * each pair of places, and the row maps the old rank to the new rank.
 */
export function buildReorderTable(size: number): Int32Array {
  const orders = factorial(size);
  const reorders = new Int32Array(size * size * orders);
  for (const places of permutationsOf(size)) {
    const order = permutationRank(places);
    for (let pair = 0; pair < size * size; pair++) {
      const [from, to] = [Math.floor(pair / size), pair % size];
      const moved = places.map((place) => {
        const closedUp = place - Number(place > from);
        return place === from ? to : closedUp + Number(closedUp >= to);
      });
      reorders[pair * orders + order] = permutationRank(moved);
    }
  }
  return reorders;
}
