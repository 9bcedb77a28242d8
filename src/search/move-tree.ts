import { withRoom } from "./grow.ts";

export const NO_MOVE = -1;

const MOVE_BITS = 7;

/** How a search came to each of its nodes, in four bytes a node. The first nodes are the starts. */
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

  /** Returns the new node. */
  add(parent: number, move: number): number {
    if (this.size >= this.#steps.length) this.#steps = withRoom(this.#steps, this.size + 1);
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
