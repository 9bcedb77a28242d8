import { sha1 } from "@noble/hashes/legacy.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

/** Stored games hold seeds, so what a seed draws must never change. */
export function seededRandom(seed: string): Random {
  // The generator's own seeding gives neighbouring seeds neighbouring draws; a hash fills its whole state.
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
