// Stores the hauls that a FESS search can try from each of its positions, and chooses which to try next.
//
// A haul that an advisor recommends costs nothing. Any other haul costs 1. It costs more if it undoes progress, if it
// was already possible in the parent position, or if another haul of the same crate has been tried.
import { ensureCapacity } from "../../../../search/ensure-capacity.ts";
import { RANK_COUNT } from "./features.ts";

/** Packs a haul into one number: 11 bits for the crate's square, 13 for the stance and 7 for the advisors. */
export const packHaul = (from: number, stance: number, advisors: number): number =>
  (from << 20) | (stance << 7) | advisors;
export const crateOfHaul = (haul: number): number => haul >> 20;
export const stanceOfHaul = (haul: number): number => (haul >> 7) & 8191;

/** Hauls are compared by this many bits of a hash. A collision only makes one haul cost a little more. */
const HASH_BITS = 12;
const hashOf = (haul: number): number => Math.imul(haul >> 9, 0x9e3779b1) >>> (32 - HASH_BITS);

/** Trying one haul of a crate raises the cost of its other hauls, up to this limit. */
const MOST_REPEAT_COST = 3;

/** Each position owns one range of the arrays. Every haul is stored with the rank of the position that it leads to. */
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
      this.hauls = ensureCapacity(this.hauls, this.end + 1);
      this.#ranks = ensureCapacity(this.#ranks, this.end + 1);
      this.#costs = ensureCapacity(this.#costs, this.end + 1);
    }
    this.hauls[this.end] = haul;
    this.#ranks[this.end] = rank;
    this.#costs[this.end++] = isSetback ? 2 : 1;
  }

  /**
   * Raises the cost of each haul from `start` on that is also in the earlier range. Such a haul does not make use of
   * the haul that was made between the two positions.
   */
  penaliseRepeated(start: number, earlier: number, earlierEnd: number): void {
    const { hauls, end } = this;
    const stamps = this.#stamps;
    for (let index = earlier; index < earlierEnd; index++) stamps[hashOf(hauls[index])] = start;
    for (let index = start; index < end; index++) if (stamps[hashOf(hauls[index])] === start) this.#costs[index]++;
  }

  /**
   * Returns the cost of the first haul in a range. If no advisor recommends it, the same crate's other hauls become
   * more costly, so that other crates are tried next.
   */
  take(first: number, end: number, advisors: number): number {
    const { hauls } = this;
    const costs = this.#costs;
    if (hauls[first] & advisors) return 0;
    for (let index = first + 1; index < end; index++)
      if (crateOfHaul(hauls[index]) === crateOfHaul(hauls[first]) && costs[index] < MOST_REPEAT_COST) costs[index]++;
    return costs[first];
  }

  /**
   * Moves the cheapest haul of a range to its front, breaking ties by rank. Returns its cost and rank as one number.
   */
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
