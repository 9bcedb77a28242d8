// Stores the positions that one direction of the bidirectional search has found, in a byte for each crate and ten more.
import { BucketQueue } from "../../../../search/bucket-queue.ts";
import { ensureCapacity } from "../../../../search/ensure-capacity.ts";
import type { MoveMode } from "../board/hauls.ts";
import type { SokobanPosition } from "../board/position.ts";
import type { SearchContext } from "../context.ts";
import { SwapMatching } from "./swap-matching.ts";

export const NO_PARENT = -1;

/** The positions are called nodes, and are numbered in the order in which they were found. */
export class SearchTree {
  readonly mode: MoveMode;
  /** The nodes that have not been expanded yet. */
  readonly queue = new BucketQueue();
  readonly matching: SwapMatching;
  readonly barred: Uint8Array;
  size = 0;
  parents = new Int32Array(64);
  /** For each node, the stance after the move that led to it. A root has the worker's square instead. */
  stances = new Uint16Array(64);
  /** The crates of one node after another, each node's in the order that `matching` needs. */
  crates = new Uint8Array(64);

  constructor(context: SearchContext, mode: MoveMode) {
    const { targets, barred } = context.levelEnd(mode);
    this.mode = mode;
    this.barred = barred;
    this.matching = new SwapMatching(context.floor, mode, targets, context.budget);
  }

  get bytes(): number {
    return this.queue.bytes + this.parents.byteLength + this.stances.byteLength + this.crates.byteLength;
  }

  append({ crates, count }: SokobanPosition, parent: number, stance: number): number {
    const node = this.size++;
    if (this.size > this.parents.length) {
      this.parents = ensureCapacity(this.parents, this.size);
      this.stances = ensureCapacity(this.stances, this.size);
    }
    if (this.size * count > this.crates.length) this.crates = ensureCapacity(this.crates, this.size * count);
    this.parents[node] = parent;
    this.stances[node] = stance;
    for (let slot = 0; slot < count; slot++) this.crates[node * count + slot] = crates[slot];
    return node;
  }

  /** Returns the stance after each move on the way to a node, starting with the last. */
  pathTo(last: number): number[] {
    const stances: number[] = [];
    for (let node = last; this.parents[node] !== NO_PARENT; node = this.parents[node]) stances.push(this.stances[node]);
    return stances;
  }
}
