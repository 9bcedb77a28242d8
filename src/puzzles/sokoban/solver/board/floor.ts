// The part of a warehouse that never changes, numbered for search. A "square" here is a number on this floor; a "cell"
// is a square of the warehouse.
import { beside, NO_CELL } from "../../../../core/grid.ts";
import { letterOf, type Warehouse } from "../../warehouse.ts";
import { HaulSearch, PULL, UNREACHED } from "./hauls.ts";

/** A push: the square that the crate leaves, times four, plus the direction. */
export const pushOf = (square: number, direction: number): number => 4 * square + direction;

/** Well-mixed bits that depend on the index alone. */
function scrambled(length: number, salt: number): Int32Array {
  const keys = new Int32Array(length);
  for (let index = 0; index < length; index++) {
    let bits = Math.imul(4 * index + salt, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    keys[index] = bits ^ (bits >>> 16);
  }
  return keys;
}

/** Only squares that the worker could reach are numbered, so a crate that is walled off counts as a wall. */
export class Floor {
  /** The squares are 0 to `size - 1`, in reading order. */
  readonly size: number;
  /** One more square, which stands for every wall and the board's edge. Tables by square have room for it. */
  readonly wall: number;
  /** At `4 * square + direction`. */
  readonly next: Int32Array;
  readonly cellOf: Int32Array;
  readonly squareOf: Int32Array;
  readonly isGoal: Uint8Array;
  /** Fewer than the crates if a goal is walled off. */
  readonly goals: Uint16Array;
  /** Where the crates and the worker stand in the warehouse given. */
  readonly crates: Uint16Array;
  readonly worker: number;
  /** A position's hash is the exclusive-or of these, in two halves, for its crates and for its worker's lowest square. */
  readonly crateHigh: Int32Array;
  readonly crateLow: Int32Array;
  readonly workerHigh: Int32Array;
  readonly workerLow: Int32Array;
  /** The fewest pushes that take a lone crate to a goal, or `UNREACHED`. */
  readonly toGoal: Uint16Array;
  /** Squares from which no crate can reach a goal, and the wall. */
  readonly isDead: Uint8Array;

  constructor(warehouse: Warehouse) {
    const { inside } = warehouse;
    const cells: number[] = [];
    for (let cell = 0; cell < inside.length; cell++) if (inside[cell]) cells.push(cell);
    const size = cells.length;
    this.size = this.wall = size;
    this.cellOf = Int32Array.from(cells);
    this.squareOf = new Int32Array(inside.length).fill(size);
    for (let square = 0; square < size; square++) this.squareOf[cells[square]] = square;
    this.next = new Int32Array(4 * (size + 1)).fill(size);
    this.isGoal = new Uint8Array(size + 1);
    const [goals, crates]: number[][] = [[], []];
    for (let square = 0; square < size; square++) {
      const cell = cells[square];
      for (let direction = 0; direction < 4; direction++) {
        const neighbour = beside(warehouse, cell, direction);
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

  /** A table by square of what is in the way: 1 for the wall, else 0. */
  emptyBoard(): Uint8Array {
    const blocked = new Uint8Array(this.size + 1);
    blocked[this.wall] = 1;
    return blocked;
  }
}

/** The moves that make these pushes from the floor's own position, with the shortest walk before each. */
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
    // Searching from the walk's end leaves directions that can be read from its start.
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
