import { withRoom } from "../../../../search/grow.ts";
import { RANK_COUNT } from "./features.ts";

/** A haul is kept in one number: its crate's square in 11 bits, its stance in 13 and its advisors in 7. */
export const packHaul = (from: number, stance: number, advisors: number): number =>
  (from << 20) | (stance << 7) | advisors;
export const crateOfHaul = (haul: number): number => haul >> 20;
export const stanceOfHaul = (haul: number): number => (haul >> 7) & 8191;

/** Hauls are told apart by this many bits of a hash. A clash only makes one a little dearer. */
const HASH_BITS = 12;
const hashOf = (haul: number): number => Math.imul(haul >> 9, 0x9e3779b1) >>> (32 - HASH_BITS);

/** Trying a crate's hauls makes its others dearer, up to this. */
const MOST_REPEAT_COST = 3;

/**
 * The hauls of all of a search's positions, a stretch for each, with the rank of where each leads. A haul that is advised
 * is free. Any other costs 1, and 1 more for each sign that it is idle.
 */
export class CandidateHauls {
  end = 0;
  hauls = new Int32Array(256);
  #ranks = new Float64Array(256);
  #costs = new Uint8Array(256);
  readonly #stamps = new Int32Array(2 ** HASH_BITS);

  get bytes(): number {
    return this.hauls.byteLength + this.#ranks.byteLength + this.#costs.byteLength + this.#stamps.byteLength;
  }

  add(haul: number, rank: number, isSetback: boolean): void {
    if (this.end === this.hauls.length) {
      this.hauls = withRoom(this.hauls, this.end + 1);
      this.#ranks = withRoom(this.#ranks, this.end + 1);
      this.#costs = withRoom(this.#costs, this.end + 1);
    }
    this.hauls[this.end] = haul;
    this.#ranks[this.end] = rank;
    this.#costs[this.end++] = isSetback ? 2 : 1;
  }

  /** Charges the hauls from `start` on that an earlier stretch had too: they do not follow up the haul in between. */
  penaliseRepeated(start: number, earlier: number, earlierEnd: number): void {
    const { hauls, end } = this;
    const stamps = this.#stamps;
    for (let index = earlier; index < earlierEnd; index++) stamps[hashOf(hauls[index])] = start;
    for (let index = start; index < end; index++) if (stamps[hashOf(hauls[index])] === start) this.#costs[index]++;
  }

  /** Returns the cost of a stretch's first haul. If it was not advised, the other crates get their turn next. */
  take(first: number, end: number, advisors: number): number {
    const { hauls } = this;
    const costs = this.#costs;
    if (hauls[first] & advisors) return 0;
    for (let index = first + 1; index < end; index++)
      if (crateOfHaul(hauls[index]) === crateOfHaul(hauls[first]) && costs[index] < MOST_REPEAT_COST) costs[index]++;
    return costs[first];
  }

  /** Brings a stretch's cheapest haul to its front, the best-ranked of them, and returns its cost and rank in one number. */
  moveBestToFront(first: number, end: number, advisors: number): number {
    const { hauls } = this;
    const ranks = this.#ranks;
    const costs = this.#costs;
    let least = Number.POSITIVE_INFINITY;
    let chosen = first;
    for (let index = first; index < end; index++) {
      const key = hauls[index] & advisors ? ranks[index] : ranks[index] + RANK_COUNT * costs[index];
      if (key >= least) continue;
      least = key;
      chosen = index;
    }
    const haul = hauls[chosen];
    const rank = ranks[chosen];
    const cost = costs[chosen];
    hauls[chosen] = hauls[first];
    ranks[chosen] = ranks[first];
    costs[chosen] = costs[first];
    hauls[first] = haul;
    ranks[first] = rank;
    costs[first] = cost;
    return least;
  }
}
