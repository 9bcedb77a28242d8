// Lists every position of a room that can be won, by retrograde analysis: a breadth-first search that pulls crates away
// from the solved positions. This gives the exact fewest pushes for every possible starting position.
//
// A room has at most 64 squares of floor, so a set of squares is a bitboard of two 32-bit words.
import { opposite } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { floorOf, MOST_FLOOR, type Room, stepsIn } from "./room.ts";

/** The square that represents every wall. It is in no set of squares, and it is its own neighbour. */
export const WALL = MOST_FLOOR;

// These tables give each square's bit in the low word and in the high word of a set.
const LOW = Int32Array.from(range(WALL + 1), (square) => (square < 32 ? 1 << square : 0));
const HIGH = Int32Array.from(range(WALL + 1), (square) => (square >= 32 && square < WALL ? 1 << square : 0));

const lastOf = (low: number, high: number): number => (high ? 63 - Math.clz32(high) : 31 - Math.clz32(low));

/**
 * A position is a set of crates and the worker's region. Positions are numbered in order of their distance from a win,
 * with the won positions first. The arrays are allocated once and reused for one room after another.
 */
export class RetrogradeTable {
  readonly capacity: number;
  readonly crateCount: number;
  size = 0;
  /** For each square, its cell in the room's grid. */
  cells: readonly number[] = [];
  /** The neighbour of a square in a direction is at `4 * square + direction`. */
  readonly beside = new Uint8Array(4 * (WALL + 1));
  /** For each position, the fewest pushes that win. */
  readonly pushes: Uint16Array;
  /** The pulls of position `p` have the indices from `firstPull[p]` up to `firstPull[p + 1]`. */
  readonly firstPull: Int32Array;
  /** For each pull, the position that it leads to. */
  readonly pulledTo: Int32Array;
  /** Each pull, encoded as four times the square that the crate leaves, plus the direction. */
  readonly pulls: Uint8Array;
  /** For each position, the pull that first reached it, and the position in which that pull was made. */
  readonly foundBy: Uint8Array;
  readonly foundFrom: Int32Array;
  readonly #crates: Int32Array;
  readonly #reach: Int32Array;
  /** For each position, the previous position with the same crates, or `ABSENT`. */
  readonly #sibling: Int32Array;
  readonly #neighbours = new Int32Array(2 * WALL);
  readonly #latest = new StateTable();

  constructor(capacity: number, crateCount: number) {
    this.capacity = capacity;
    this.crateCount = crateCount;
    const room = capacity + WALL;
    this.pushes = new Uint16Array(room);
    this.firstPull = new Int32Array(room);
    this.pulledTo = new Int32Array(4 * crateCount * room);
    this.pulls = new Uint8Array(4 * crateCount * room);
    this.foundBy = new Uint8Array(room);
    this.foundFrom = new Int32Array(room);
    this.#crates = new Int32Array(2 * room);
    this.#reach = new Int32Array(2 * room);
    this.#sibling = new Int32Array(room);
  }

  hasCrate(position: number, square: number): boolean {
    return ((this.#crates[2 * position] & LOW[square]) | (this.#crates[2 * position + 1] & HIGH[square])) !== 0;
  }

  reaches(position: number, square: number): boolean {
    return ((this.#reach[2 * position] & LOW[square]) | (this.#reach[2 * position + 1] & HIGH[square])) !== 0;
  }

  /** Writes the squares of a position's crates into `squares`. */
  listCrates(position: number, squares: Uint8Array): void {
    let low = this.#crates[2 * position];
    let high = this.#crates[2 * position + 1];
    for (let index = 0; low | high; index++) {
      const square = lastOf(low, high);
      squares[index] = square;
      low ^= LOW[square];
      high ^= HIGH[square];
    }
  }

  /** Fills the table for a room. Returns false if the room has more positions than the table's capacity. */
  build(room: Room): boolean {
    this.#numberSquares(room);
    this.#latest.clear();
    this.size = 0;
    const goals = room.goals.map((cell) => this.cells.indexOf(cell));
    const [low, high] = [LOW, HIGH].map((bits) => goals.reduce((set, goal) => set | bits[goal], 0));
    for (const square of this.cells.keys()) if (!goals.includes(square)) this.#find(low, high, square, 0, ABSENT);
    const crates = new Uint8Array(this.crateCount);
    for (let position = 0; position < this.size; position++) {
      if (this.size > this.capacity) return false;
      this.listCrates(position, crates);
      this.#pullEach(position, crates);
    }
    return true;
  }

  /** Returns the push that undoes a pull, encoded in the same way. */
  pushUndoing(pull: number): number {
    return 4 * this.beside[pull] + opposite(pull & 3);
  }

  #numberSquares(room: Room): void {
    this.cells = floorOf(room);
    this.beside.fill(WALL);
    this.#neighbours.fill(0);
    const steps = stepsIn(room);
    for (const [square, cell] of this.cells.entries()) {
      for (let direction = 0; direction < 4; direction++) {
        if (!room.floor[cell + steps[direction]]) continue;
        const next = this.cells.indexOf(cell + steps[direction]);
        this.beside[4 * square + direction] = next;
        this.#neighbours[2 * square] |= LOW[next];
        this.#neighbours[2 * square + 1] |= HIGH[next];
      }
    }
  }

  #pullEach(position: number, crates: Uint8Array): void {
    const { beside } = this;
    let edge = this.firstPull[position];
    for (let index = 0; index < crates.length; index++) {
      const from = crates[index];
      for (let pull = 4 * from; pull < 4 * from + 4; pull++) {
        const to = beside[pull];
        const worker = beside[4 * to + (pull & 3)];
        if (!this.reaches(position, to) || !this.reaches(position, worker)) continue;
        const low = this.#crates[2 * position] ^ LOW[from] ^ LOW[to];
        const high = this.#crates[2 * position + 1] ^ HIGH[from] ^ HIGH[to];
        this.pulls[edge] = pull;
        this.pulledTo[edge++] = this.#find(low, high, worker, pull, position);
      }
    }
    this.firstPull[position + 1] = edge;
  }

  /** Returns the number of a position, and adds the position if it is new. */
  #find(low: number, high: number, worker: number, pull: number, from: number): number {
    const latest = this.#latest.setIfAbsent(high, low, this.size);
    for (let known = latest; known !== ABSENT; known = this.#sibling[known])
      if (this.reaches(known, worker)) return known;
    const position = this.size++;
    if (latest !== ABSENT) this.#latest.set(high, low, position);
    this.#sibling[position] = latest;
    this.#crates[2 * position] = low;
    this.#crates[2 * position + 1] = high;
    this.pushes[position] = from === ABSENT ? 0 : this.pushes[from] + 1;
    this.foundBy[position] = pull;
    this.foundFrom[position] = from;
    this.#fillReach(position, worker);
    return position;
  }

  /**
   * Finds the worker's region by flood fill. The `edge` set holds the squares whose neighbours are still to be added.
   */
  #fillReach(position: number, worker: number): void {
    const neighbours = this.#neighbours;
    let edgeLow = LOW[worker];
    let edgeHigh = HIGH[worker];
    let takenLow = this.#crates[2 * position] | edgeLow;
    let takenHigh = this.#crates[2 * position + 1] | edgeHigh;
    while (edgeLow | edgeHigh) {
      const square = lastOf(edgeLow, edgeHigh);
      edgeLow = (edgeLow ^ LOW[square]) | (neighbours[2 * square] & ~takenLow);
      edgeHigh = (edgeHigh ^ HIGH[square]) | (neighbours[2 * square + 1] & ~takenHigh);
      takenLow |= edgeLow;
      takenHigh |= edgeHigh;
    }
    this.#reach[2 * position] = takenLow ^ this.#crates[2 * position];
    this.#reach[2 * position + 1] = takenHigh ^ this.#crates[2 * position + 1];
  }
}
