// A hash table in one typed array, in which searches record the states that they have seen. It uses open addressing
// with linear probing.

/** The value that the table returns for a key that it does not have. */
export const ABSENT = -1;

const SLOT = 3;

/** A map from a 64-bit key, given as two 32-bit halves, to a non-negative integer. It allocates only to grow. */
export class StateTable {
  size = 0;
  /**
   * Each slot holds the two halves of a key and the value plus one, so that 0 marks an empty slot. At most half of the
   * slots are in use.
   */
  #slots: Int32Array;
  #mask: number;

  constructor(expectedSize = 512) {
    const capacity = 2 ** Math.ceil(Math.log2(2 * expectedSize));
    this.#slots = new Int32Array(SLOT * capacity);
    this.#mask = capacity - 1;
  }

  get bytes(): number {
    return this.#slots.byteLength;
  }

  /** Returns the key's value, or `ABSENT`. */
  get(high: number, low: number): number {
    return this.#slots[this.#find(high | 0, low | 0) + 2] - 1;
  }

  set(high: number, low: number, value: number): void {
    const slot = this.#find(high | 0, low | 0);
    if (this.#slots[slot + 2] > 0) this.#slots[slot + 2] = value + 1;
    else this.#fill(slot, high, low, value);
  }

  /** Sets the value only if the key is new. It returns the key's existing value, or `ABSENT` if it was new. */
  setIfAbsent(high: number, low: number, value: number): number {
    const slot = this.#find(high | 0, low | 0);
    const known = this.#slots[slot + 2] - 1;
    if (known === ABSENT) this.#fill(slot, high, low, value);
    return known;
  }

  clear(): void {
    this.#slots.fill(0);
    this.size = 0;
  }

  #find(high: number, low: number): number {
    const slots = this.#slots;
    // Keys may be packed positions rather than hashes, so their bits are mixed.
    const mixed = Math.imul(low ^ (low >>> 15) ^ Math.imul(high ^ (high >>> 16), 0x85ebca6b), 0x9e3779b1);
    for (let index = mixed ^ (mixed >>> 15); ; index++) {
      const slot = SLOT * (index & this.#mask);
      if (slots[slot + 2] === 0 || (slots[slot] === high && slots[slot + 1] === low)) return slot;
    }
  }

  #fill(slot: number, high: number, low: number, value: number): void {
    this.#slots[slot] = high;
    this.#slots[slot + 1] = low;
    this.#slots[slot + 2] = value + 1;
    if (++this.size > this.#mask >> 1) this.#grow();
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    this.#mask = 2 * this.#mask + 1;
    this.size = 0;
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + 2] > 0) this.setIfAbsent(old[slot], old[slot + 1], old[slot + 2] - 1);
    }
  }
}
