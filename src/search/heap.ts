// A binary min-heap in typed arrays, used as the priority queue of best-first searches.
import { ensureCapacity } from "./ensure-capacity.ts";

/** A priority queue of integers, such as the indices of nodes. `pop` returns the item with the smallest key. */
export class Heap {
  size = 0;
  #keys = new Float64Array(16);
  #items = new Int32Array(16);

  /** The key of the item that `pop` would return, or infinity if the heap is empty. */
  get minKey(): number {
    return this.size > 0 ? this.#keys[0] : Number.POSITIVE_INFINITY;
  }

  get bytes(): number {
    return this.#keys.byteLength + this.#items.byteLength;
  }

  push(item: number, key: number): void {
    let at = this.size++;
    if (at === this.#keys.length) {
      this.#keys = ensureCapacity(this.#keys, this.size);
      this.#items = ensureCapacity(this.#items, this.size);
    }
    const keys = this.#keys;
    const items = this.#items;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; at = parent, parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      items[at] = items[parent];
    }
    keys[at] = key;
    items[at] = item;
  }

  /** Removes and returns the item with the smallest key. The heap must not be empty. */
  pop(): number {
    const keys = this.#keys;
    const items = this.#items;
    const least = items[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * at + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      keys[at] = keys[child];
      items[at] = items[child];
    }
    keys[at] = keys[last];
    items[at] = items[last];
    return least;
  }
}
