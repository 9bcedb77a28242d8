// The part of a level that never changes, in the form that searches need: numbered squares, their neighbours, the
// goals, the dead squares and the Zobrist keys for hashing positions.
//
// In the solver, a "square" is a number on this floor, and a "cell" is an index into the warehouse's grid.
import { adjacentCell, NO_CELL } from "../../../../core/util/grid.ts";
import { mixBits } from "../../../../search/mix.ts";
import { letterOf, type Warehouse } from "../../warehouse.ts";
import { BitboardLayout } from "./bitboard.ts";
import { HaulSearch, PULL, UNREACHED } from "./hauls.ts";

/** Encodes a push as four times the square that the crate leaves, plus the direction. */
export const pushOf = (square: number, direction: number): number => 4 * square + direction;

/** Returns pseudo-random keys that depend only on the index and the salt. */
function scrambled(length: number, salt: number): Int32Array {
  const keys = new Int32Array(length);
  for (let index = 0; index < length; index++) keys[index] = mixBits(Math.imul(4 * index + salt, 0x9e3779b1));
  return keys;
}

/** Only the squares that the worker could reach without crates are numbered. A walled-off crate counts as a wall. */
export class Floor {
  /** The squares are 0 to `size - 1`, in reading order. */
  readonly size: number;
  /** An extra square that represents every wall and the board's edge. Tables indexed by square have room for it. */
  readonly wall: number;
  /** The neighbour of a square in a direction is at `4 * square + direction`. */
  readonly next: Int32Array;
  /** The width of the warehouse's grid. */
  readonly width: number;
  readonly layout: BitboardLayout;
  readonly cellOf: Int32Array;
  readonly squareOf: Int32Array;
  readonly isGoal: Uint8Array;
  /** The goal squares. There are fewer goals than crates if a goal is walled off. */
  readonly goals: Uint16Array;
  /** The starting squares of the crates and the worker. */
  readonly crates: Uint16Array;
  readonly worker: number;
  /**
   * Zobrist keys, in two 32-bit halves. A position's hash is the exclusive-or of the keys of its crates and the key of
   * the lowest square in the worker's region.
   */
  readonly crateHigh: Int32Array;
  readonly crateLow: Int32Array;
  readonly workerHigh: Int32Array;
  readonly workerLow: Int32Array;
  /** For each square, the fewest pushes that take a lone crate from there to a goal, or `UNREACHED`. */
  readonly toGoal: Uint16Array;
  /** Holds 1 for the wall and for each dead square: a square from which no crate can reach a goal. */
  readonly isDead: Uint8Array;

  constructor(warehouse: Warehouse) {
    const { inside } = warehouse;
    const cells: number[] = [];
    for (let cell = 0; cell < inside.length; cell++) if (inside[cell]) cells.push(cell);
    const size = cells.length;
    this.size = this.wall = size;
    this.width = warehouse.width;
    this.layout = new BitboardLayout(cells, warehouse.width);
    this.cellOf = Int32Array.from(cells);
    this.squareOf = new Int32Array(inside.length).fill(size);
    for (let square = 0; square < size; square++) this.squareOf[cells[square]] = square;
    this.next = new Int32Array(4 * (size + 1)).fill(size);
    this.isGoal = new Uint8Array(size + 1);
    const [goals, crates]: number[][] = [[], []];
    for (let square = 0; square < size; square++) {
      const cell = cells[square];
      for (let direction = 0; direction < 4; direction++) {
        const neighbour = adjacentCell(warehouse, cell, direction);
        if (neighbour !== NO_CELL) this.next[4 * square + direction] = this.squareOf[neighbour];
      }
      this.isGoal[square] = warehouse.goals[cell];
      if (warehouse.goals[cell]) goals.push(square);
      if (warehouse.crates[cell]) crates.push(square);
    }
    this.goals = Uint16Array.from(goals);
    this.crates = Uint16Array.from(crates);
    this.worker = this.squareOf[warehouse.worker];
    this.crateHigh = scrambled(size, 1);
    this.crateLow = scrambled(size, 2);
    this.workerHigh = scrambled(size, 3);
    this.workerLow = scrambled(size, 4);
    this.toGoal = new HaulSearch(this).distances(this.goals, PULL, this.emptyBoard());
    this.isDead = Uint8Array.from(this.toGoal, (pushes) => (pushes === UNREACHED ? 1 : 0));
  }

  /** Returns a new table of blocked squares in which only the wall is blocked. */
  emptyBoard(): Uint8Array {
    const blocked = new Uint8Array(this.size + 1);
    blocked[this.wall] = 1;
    return blocked;
  }
}

/** Turns pushes from the floor's starting position into LURD moves, with the shortest walk before each push. */
export function movesForPushes(floor: Floor, pushes: Iterable<number>): string[] {
  const { next, size } = floor;
  const blocked = floor.emptyBoard();
  for (const crate of floor.crates) blocked[crate] = 1;
  const [queue, seen] = [new Int32Array(size), new Int32Array(size)];
  const onward = new Uint8Array(size);
  const moves: string[] = [];
  let worker = floor.worker;
  let stamp = 0;
  for (const push of pushes) {
    const behind = next[push ^ 2];
    // The search starts at the end of the walk, so the directions that it stores can be followed from the start.
    queue[0] = behind;
    seen[behind] = ++stamp;
    for (let head = 0, tail = 1; seen[worker] !== stamp; head++) {
      if (head === tail) throw new Error("the worker cannot reach a push");
      for (let direction = 0; direction < 4; direction++) {
        const square = next[4 * queue[head] + direction];
        if (blocked[square] || seen[square] === stamp) continue;
        seen[square] = stamp;
        onward[square] = direction ^ 2;
        queue[tail++] = square;
      }
    }
    for (; worker !== behind; worker = next[4 * worker + onward[worker]]) moves.push(letterOf(onward[worker], false));
    moves.push(letterOf(push & 3, true));
    worker = push >> 2;
    blocked[worker] = 0;
    blocked[next[push]] = 1;
  }
  return moves;
}
