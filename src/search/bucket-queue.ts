// A bucket queue: a priority queue for small whole-number keys, with one linked list for each key. Both of its
// operations take constant time, where a heap of millions of items would miss the processor's cache many times.
import { ensureCapacity } from "./ensure-capacity.ts";

/** A priority queue of distinct, non-negative integers. Of the items with the smallest key, the newest leaves first. */
export class BucketQueue {
  size = 0;
  /** The newest item for each key, and the next older one for each item. Both are stored plus one, so 0 means none. */
  #newest = new Int32Array(64);
  #older = new Int32Array(64);
  /** No item has a key below this. */
  #lowest = 0;

  get bytes(): number {
    return this.#newest.byteLength + this.#older.byteLength;
  }

  push(item: number, key: number): void {
    if (key >= this.#newest.length) this.#newest = ensureCapacity(this.#newest, key + 1);
    if (item >= this.#older.length) this.#older = ensureCapacity(this.#older, item + 1);
    this.#older[item] = this.#newest[key];
    this.#newest[key] = item + 1;
    if (key < this.#lowest) this.#lowest = key;
    this.size++;
  }

  /** Removes and returns an item with the smallest key. The queue must not be empty. */
  pop(): number {
    while (this.#newest[this.#lowest] === 0) this.#lowest++;
    const item = this.#newest[this.#lowest] - 1;
    this.#newest[this.#lowest] = this.#older[item];
    this.size--;
    return item;
  }
}
