// The hash set in which the frontier search remembers its frontiers. It uses open addressing in typed arrays.
import { ensureCapacity } from "../../../../search/ensure-capacity.ts";

type Words = Uint16Array | Uint32Array;

const FIRST_CAPACITY = 1024;

/**
 * A set of keys, which are arrays of numbers of one length. It stores whole keys and not only their hashes, because a
 * collision would make a proof wrong.
 */
export class FrontierSet {
  /** The caller writes a key into this array, and then calls `add`. */
  readonly key: Words;
  #keys: Words;
  /**
   * Each slot is two numbers: a hash, and the key's index plus one, so that 0 means empty. At most half of the slots
   * are in use.
   */
  #slots = new Int32Array(4 * FIRST_CAPACITY);
  #size = 0;
  readonly #maxKeys: number;

  /** The set empties itself whenever it would need more than `bytes` of memory. */
  constructor(key: Words, bytes: number) {
    this.key = key;
    this.#keys = key.slice();
    // While an array grows, the old array and a new one of twice the size are both in memory.
    this.#maxKeys = bytes / 3 / (key.byteLength + 16);
  }

  /** Adds the current `key`. Returns true if it was not yet in the set. */
  add(): boolean {
    const { key } = this;
    let hash = 0;
    for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ (hash >>> 15) ^ key[index], 0x9e3779b1);
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = (hash ^ (hash >>> 15)) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && this.#isAt((slots[slot + 1] - 1) * key.length)) return false;
    }
    const start = this.#size++ * key.length;
    if (start === this.#keys.length) this.#keys = ensureCapacity(this.#keys, start + key.length);
    const keys = this.#keys;
    for (let index = 0; index < key.length; index++) keys[start + index] = key[index];
    slots[slot] = hash;
    slots[slot + 1] = this.#size;
    if (this.#size >= this.#maxKeys) this.clear();
    else if (4 * this.#size > slots.length) this.#grow();
    return true;
  }

  clear(): void {
    this.#slots.fill(0);
    this.#size = 0;
  }

  #isAt(start: number): boolean {
    const { key } = this;
    for (let index = 0; index < key.length; index++) if (this.#keys[start + index] !== key[index]) return false;
    return true;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] ^ (old[from] >>> 15)) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}
