// Lower bounds on the number of moves that a Hexagons position needs: the admissible heuristics for IDA*. Each is
// updated move by move instead of being computed again for every state.
import { EMPTY, type HexagonsBoard } from "./board.ts";
import type { PatternDatabase } from "./pattern-databases.ts";

/** A lower bound that tracks one state as its tiles move. Its value is 0 only when every tile is home. */
export interface HexagonsBound {
  /** The approximate cost of one call each of `move` and `value`, in a budget's units. */
  readonly work: number;
  reset(states: Int32Array, at: number): void;
  move(tile: number, from: number, to: number): void;
  value(gap: number): number;
}

/** The sum of the tiles' distances from home, which is the Manhattan distance of a hexagonal grid. */
export class DistanceSumBound implements HexagonsBound {
  readonly work = 0.05;
  readonly #board: HexagonsBoard;
  #sum = 0;

  constructor(board: HexagonsBoard) {
    this.#board = board;
  }

  reset(states: Int32Array, at: number): void {
    this.#sum = 0;
    for (let cell = 0; cell < this.#board.cellCount; cell++) {
      if (states[at + cell] !== EMPTY) this.#sum += this.#board.distance(cell, states[at + cell]);
    }
  }

  move(tile: number, from: number, to: number): void {
    this.#sum += this.#board.distance(to, tile) - this.#board.distance(from, tile);
  }

  value(): number {
    return this.#sum;
  }
}

/** The sum of additive pattern databases. Each tile is in exactly one, so no move is counted twice. */
export class PatternBound implements HexagonsBound {
  readonly work = 0.1;
  readonly #board: HexagonsBoard;
  readonly #databases: readonly PatternDatabase[];
  /** The cell of each tile. `#groups` has the group of each tile. */
  readonly #cells: Int32Array;
  readonly #groups: Int32Array;
  /** Each group's value. It changes only when a tile of that group moves, which sets the group's bit in `#stale`. */
  readonly #values: Int32Array;
  #stale = 0;
  #sum = 0;

  constructor(board: HexagonsBoard, databases: readonly PatternDatabase[]) {
    this.#board = board;
    this.#databases = databases;
    this.#cells = new Int32Array(board.tileCount);
    this.#groups = this.#cells.map((_, tile) => databases.findIndex(({ group }) => group.includes(tile)));
    this.#values = new Int32Array(databases.length);
  }

  reset(states: Int32Array, at: number): void {
    this.#board.locate(states, at, this.#cells);
    this.#stale = (1 << this.#databases.length) - 1;
  }

  move(tile: number, _from: number, to: number): void {
    this.#cells[tile] = to;
    this.#stale |= 1 << this.#groups[tile];
  }

  value(gap: number): number {
    for (; this.#stale !== 0; this.#stale &= this.#stale - 1) {
      const group = 31 - Math.clz32(this.#stale & -this.#stale);
      const value = this.#databases[group].lookUp(this.#cells, gap);
      this.#sum += value - this.#values[group];
      this.#values[group] = value;
    }
    return this.#sum;
  }
}

/** The greater of two bounds. */
export class MaxBound implements HexagonsBound {
  readonly work: number;
  readonly #one: HexagonsBound;
  readonly #other: HexagonsBound;

  constructor(one: HexagonsBound, other: HexagonsBound) {
    this.work = one.work + other.work;
    this.#one = one;
    this.#other = other;
  }

  reset(states: Int32Array, at: number): void {
    this.#one.reset(states, at);
    this.#other.reset(states, at);
  }

  move(tile: number, from: number, to: number): void {
    this.#one.move(tile, from, to);
    this.#other.move(tile, from, to);
  }

  value(gap: number): number {
    return Math.max(this.#one.value(gap), this.#other.value(gap));
  }
}
