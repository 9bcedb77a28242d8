// Bipartite matching by augmenting paths (Kuhn's algorithm). It tests whether each crate can be given a target of its
// own. Sets of targets are bit sets in 32-bit words.

/** Returns the number of 32-bit words in a set of `count` targets. */
export const wordsFor = (count: number): number => (count + 31) >> 5;

export const hasBit = (set: Int32Array, bit: number): boolean => (set[bit >> 5] & (1 << (bit & 31))) !== 0;

export function flipBit(set: Int32Array, bit: number, start = 0): void {
  set[start + (bit >> 5)] ^= 1 << (bit & 31);
}

/** Matches crates with targets, one crate at a time. */
export class BipartiteMatcher {
  readonly words: number;
  /** The number of attempts to place a crate since `begin`. Callers use it to count work. */
  tries = 0;
  /** For each matched target, the offset in `#choices` of the crate that has it. */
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

  /**
   * Starts an empty matching. `choices` holds, square after square, the set of targets that a crate there may take. If
   * `open` is given, only the targets in that set can be taken.
   */
  begin(choices: Int32Array, open?: Int32Array): void {
    this.#choices = choices;
    this.tries = 0;
    for (let word = 0; word < this.words; word++) this.#open[word] = this.#free[word] = open ? open[word] : -1;
  }

  /**
   * Adds a crate to the matching. Returns false if it can get a target only by leaving an earlier crate without one.
   */
  place(square: number): boolean {
    for (let word = 0; word < this.words; word++) this.#untried[word] = this.#open[word];
    return this.#augment(square * this.words);
  }

  placeAll(crates: Uint16Array, count: number): boolean {
    for (let slot = 0; slot < count; slot++) if (!this.place(crates[slot])) return false;
    return true;
  }

  /**
   * Marks as free every target whose crate could take another one instead. After this, `canAddCrateAt` can be used, but
   * `place` cannot.
   */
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

  /** Returns whether one more crate on this square could be matched. Call `markFreeableTargets` first. */
  canAddCrateAt(square: number): boolean {
    return this.#hasFree(square * this.words);
  }

  #hasFree(row: number): boolean {
    for (let word = 0; word < this.words; word++) if (this.#choices[row + word] & this.#free[word]) return true;
    return false;
  }

  /** Gives a crate a free target, or else a target whose crate can be given another one. */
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
