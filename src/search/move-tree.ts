// A compact search tree, from which a search recovers its path. Each node is one 32-bit integer that holds the node's
// parent and the move that led from there.
import { ensureCapacity } from "./ensure-capacity.ts";

/** Stands for the move that led to a start state, which has none. */
export const NO_MOVE = -1;

const MOVE_BITS = 7;

/** Records how a search reached each node. The first nodes are the start states, which have no parent. */
export class MoveTree {
  static readonly MAX_NODES = 2 ** (31 - MOVE_BITS);
  size: number;
  readonly #starts: number;
  #steps = new Int32Array(1024);

  constructor(starts: number) {
    this.size = this.#starts = starts;
  }

  get bytes(): number {
    return this.#steps.byteLength;
  }

  /** Adds a child of `parent`, and returns the new node. */
  add(parent: number, move: number): number {
    if (this.size >= this.#steps.length) this.#steps = ensureCapacity(this.#steps, this.size + 1);
    this.#steps[this.size] = (parent << MOVE_BITS) | move;
    return this.size++;
  }

  parentOf(node: number): number {
    return this.#steps[node] >> MOVE_BITS;
  }

  moveTo(node: number): number {
    return node < this.#starts ? NO_MOVE : this.#steps[node] & ((1 << MOVE_BITS) - 1);
  }

  startOf(node: number): number {
    let at = node;
    while (at >= this.#starts) at = this.parentOf(at);
    return at;
  }

  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at >= this.#starts; at = this.parentOf(at)) path.push(this.moveTo(at));
    return path.reverse();
  }
}
