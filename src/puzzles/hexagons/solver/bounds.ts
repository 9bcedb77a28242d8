// Lower bounds on the moves that are left.
import { type Board, EMPTY } from "./board.ts";
import type { Table } from "./tables.ts";

/** Follows one state through its moves. It is 0 only when every tile is home. */
export interface Bound {
  /** About what a move and a value cost, in a budget's units. */
  readonly work: number;
  reset(states: Int32Array, at: number): void;
  move(tile: number, from: number, to: number): void;
  value(gap: number): number;
}

/** Each tile must cover the distance to its home. */
export class Distances implements Bound {
  readonly work = 0.05;
  readonly #board: Board;
  #sum = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  reset(states: Int32Array, at: number): void {
    this.#sum = 0;
    for (let cell = 0; cell < this.#board.cells; cell++) {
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

/** The sum of tables that hold each tile once, so that no move is counted twice. */
export class Patterns implements Bound {
  readonly work = 0.1;
  readonly #board: Board;
  readonly #tables: readonly Table[];
  /** By tile. */
  readonly #cells: Int32Array;
  readonly #groups: Int32Array;
  /** By group. A value changes only when one of the group's own tiles moves, which sets its bit in `#stale`. */
  readonly #values: Int32Array;
  #stale = 0;
  #sum = 0;

  constructor(board: Board, tables: readonly Table[]) {
    this.#board = board;
    this.#tables = tables;
    this.#cells = new Int32Array(board.tiles);
    this.#groups = this.#cells.map((_, tile) => tables.findIndex(({ group }) => group.includes(tile)));
    this.#values = new Int32Array(tables.length);
  }

  reset(states: Int32Array, at: number): void {
    this.#board.locate(states, at, this.#cells);
    this.#stale = (1 << this.#tables.length) - 1;
  }

  move(tile: number, _from: number, to: number): void {
    this.#cells[tile] = to;
    this.#stale |= 1 << this.#groups[tile];
  }

  value(gap: number): number {
    for (; this.#stale !== 0; this.#stale &= this.#stale - 1) {
      const group = 31 - Math.clz32(this.#stale & -this.#stale);
      const value = this.#tables[group].at(this.#cells, gap);
      this.#sum += value - this.#values[group];
      this.#values[group] = value;
    }
    return this.#sum;
  }
}

/** The greater of two bounds. */
export class Greater implements Bound {
  readonly work: number;
  readonly #one: Bound;
  readonly #other: Bound;

  constructor(one: Bound, other: Bound) {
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
