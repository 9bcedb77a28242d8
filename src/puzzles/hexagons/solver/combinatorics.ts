// Sets of cells and orders of tiles, by number. A tile's place is its rank among the cells that its group stands on.
import { range } from "../../../core/lists.ts";

export const factorial = (count: number): number => (count > 1 ? count * factorial(count - 1) : 1);
export const choose = (count: number, some: number): number =>
  some > 0 ? (choose(count - 1, some - 1) * count) / some : 1;

/** Every way to pick so many cells, in the order of their numbers as sets. The one array is used again. */
export function* combinations(cells: number, size: number): Generator<Int32Array> {
  const set = Int32Array.from(range(size));
  while (set[size - 1] < cells) {
    yield set;
    let place = 0;
    for (; place < size - 1 && set[place] + 1 === set[place + 1]; place++) set[place] = place;
    set[place]++;
  }
}

/** The number that a dictionary of all their orders would give these places. */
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

/** A row for each pair of places: the order that follows each order, when the tile at one place comes to the other. */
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
