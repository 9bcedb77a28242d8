// Seeded random numbers, from the xoroshiro128+ generator. Stored games hold seeds, so the numbers that a seed gives
// must never change.
import { sha1 } from "@noble/hashes/legacy.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** Returns a whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** Returns a shuffled copy, made by the Fisher-Yates shuffle. */
  shuffled<Item>(items: readonly Item[]): Item[];
}

/** Makes a generator from any text. The same seed always gives the same numbers. */
export function seededRandom(seed: string): Random {
  // The generator's own seeding gives similar numbers for similar seeds, so a hash fills its whole state instead.
  const digest = new DataView(sha1(new TextEncoder().encode(seed)).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  const below = (bound: number) => uniformInt(generator, 0, bound - 1);
  return {
    below,
    pick: (items) => items[below(items.length)],
    shuffled(items) {
      const order = [...items];
      for (let last = order.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [order[last], order[other]] = [order[other], order[last]];
      }
      return order;
    },
  };
}
