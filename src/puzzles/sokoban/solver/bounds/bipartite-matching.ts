/** How many 32-bit words hold a set of that many targets. */
export const wordsFor = (count: number): number => (count + 31) >> 5;

export const hasBit = (set: Int32Array, bit: number): boolean => (set[bit >> 5] & (1 << (bit & 31))) !== 0;

export function flipBit(set: Int32Array, bit: number, start = 0): void {
  set[start + (bit >> 5)] ^= 1 << (bit & 31);
}

/** Gives crates targets of their own, by augmenting paths. `choices` holds a set of targets for each square in turn. */
export class BipartiteMatcher {
  readonly words: number;
  /** The crates that have been placed, or tried, since this was last reset. */
  tries = 0;
  /** By target, where its holder's set begins among the choices. */
  readonly #holder: Int32Array;
  readonly #open: Int32Array;
  readonly #free: Int32Array;
  readonly #untried: Int32Array;
  #choices: Int32Array = new Int32Array();

  constructor(targets: number) {
    this.words = wordsFor(targets);
    this.#holder = new Int32Array(targets);
    this.#open = new Int32Array(this.words);
    this.#free = new Int32Array(this.words);
    this.#untried = new Int32Array(this.words);
  }

  /** Starts afresh with all the targets, or just those of a set. */
  begin(choices: Int32Array, open?: Int32Array): void {
    this.#choices = choices;
    this.tries = 0;
    for (let word = 0; word < this.words; word++) this.#open[word] = this.#free[word] = open ? open[word] : -1;
  }

  /** Returns whether the crate could be given a target, with those placed before it keeping one each. */
  place(square: number): boolean {
    for (let word = 0; word < this.words; word++) this.#untried[word] = this.#open[word];
    return this.#augment(square * this.words);
  }

  placeAll(crates: Uint16Array, count: number): boolean {
    for (let slot = 0; slot < count; slot++) if (!this.place(crates[slot])) return false;
    return true;
  }

  /** Counts as free every target whose holder could move over, which ends the placing and readies `hasRoomFor`. */
  markFreeableTargets(): void {
    const free = this.#free;
    for (let hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (let word = 0; word < this.words; word++) {
        for (let held = this.#open[word] & ~free[word]; held !== 0; held &= held - 1) {
          const bit = 31 - Math.clz32(held & -held);
          if (!this.#hasFree(this.#holder[32 * word + bit])) continue;
          free[word] |= 1 << bit;
          hasGrown = true;
        }
      }
    }
  }

  canAddCrateAt(square: number): boolean {
    return this.#hasFree(square * this.words);
  }

  #hasFree(row: number): boolean {
    for (let word = 0; word < this.words; word++) if (this.#choices[row + word] & this.#free[word]) return true;
    return false;
  }

  /** Takes a free target, or else one whose holder can be placed elsewhere. */
  #augment(row: number): boolean {
    const choices = this.#choices;
    const free = this.#free;
    const untried = this.#untried;
    this.tries++;
    for (let word = 0; word < this.words; word++) {
      if ((choices[row + word] & free[word]) === 0) continue;
      const bit = 31 - Math.clz32(choices[row + word] & free[word]);
      free[word] ^= 1 << bit;
      this.#holder[32 * word + bit] = row;
      return true;
    }
    for (let word = 0; word < this.words; word++) {
      while (choices[row + word] & untried[word]) {
        const bit = 31 - Math.clz32(choices[row + word] & untried[word]);
        untried[word] ^= 1 << bit;
        if (!this.#augment(this.#holder[32 * word + bit])) continue;
        this.#holder[32 * word + bit] = row;
        return true;
      }
    }
    return false;
  }
}
