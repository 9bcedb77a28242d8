// Computes a hash of a position that stays the same when the whole ball is rotated or turned over. Without it, a beam
// would fill with copies of one position seen from different sides, and an endgame table would hold each position many
// times.
//
// Each link is hashed by where its second piece lies relative to its first, and the hashes are combined for each place.
// A move of the whole ball only moves these hashes to other places. The key reads them in order from a starting place
// that is chosen by the hashes themselves, so it does not depend on the side.
import { modulo } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { hashKey } from "../../../search/mix.ts";
import type { PieceLink } from "./links.ts";

/** Computes symmetry keys. A "place" is a wedge in one hemisphere, which is the same spot in every band. */
export class SymmetryHasher {
  readonly #places: number;
  /**
   * Four numbers for each link: its two pieces, the first spot of the first piece's band, and an offset into `#bits`. A
   * mutual link is listed in both directions.
   */
  readonly #links: Int32Array;
  /** A hash of where one place lies relative to another, indexed by the kind of link and the two places. */
  readonly #bits: Int32Array;
  /** For each starting place, all the places in the order in which they are read from there. */
  readonly #views: Int32Array;
  /** For each place, the combined hash of the links whose first piece is there. */
  readonly #placeHashes: Int32Array;

  constructor(wedges: number, all: readonly PieceLink[]) {
    const links = all.filter(({ isImplied }) => !isImplied);
    const places = 2 * wedges;
    const kinds = [...new Set(links.map(({ kind }) => kind))];
    // Seen from the south the ball is upside down, so its wedges run the other way.
    const views = range(places).map((from) =>
      range(places).map((step) =>
        from < wedges
          ? step - (step % wedges) + modulo(from + step, wedges)
          : wedges - step + (step % wedges) + modulo(from - step, wedges),
      ),
    );
    const steps = views.flatMap((view) => range(places).map((place) => view.indexOf(place)));
    this.#places = places;
    this.#links = Int32Array.from(
      links.flatMap(({ kind, pieces, isMutual }) =>
        (isMutual ? [pieces, pieces.toReversed()] : [pieces]).flatMap(([a, b]) => {
          const [startOfA, startOfB] = [a - (a % places), b - (b % places)];
          return [a, b, startOfA, kinds.indexOf(kind) * places * places - startOfB];
        }),
      ),
    );
    this.#bits = Int32Array.from(kinds.flatMap((_, kind) => steps.map((step) => hashKey(kind * places + step))));
    this.#views = Int32Array.from(views.flat());
    this.#placeHashes = new Int32Array(places);
  }

  /** Writes the key. It starts from the place with the greatest hash, and breaks a tie by taking the greatest key. */
  write(states: Int32Array, at: number, key: Int32Array): void {
    const places = this.#places;
    const links = this.#links;
    const bits = this.#bits;
    const views = this.#views;
    const placeHashes = this.#placeHashes;
    for (let place = 0; place < places; place++) placeHashes[place] = 0;
    for (let entry = 0; entry < links.length; entry += 4) {
      const place = states[at + links[entry]] - links[entry + 2];
      placeHashes[place] ^= bits[links[entry + 3] + place * places + states[at + links[entry + 1]]];
    }
    let greatest = placeHashes[0];
    for (let place = 1; place < places; place++) greatest = Math.max(greatest, placeHashes[place]);
    key[0] = -(2 ** 31);
    for (let from = 0; from < places; from++) {
      if (placeHashes[from] !== greatest) continue;
      let high = 0;
      let low = 0;
      for (let step = from * places, end = step + places; step < end; step++) {
        high = Math.imul(high ^ (high >>> 15) ^ placeHashes[views[step]], 0x85ebca6b);
        low = Math.imul((low ^ (low >>> 13)) + placeHashes[views[step]], 0xc2b2ae35);
      }
      if (high < key[0]) continue;
      key[0] = high;
      key[1] = low;
    }
  }
}
