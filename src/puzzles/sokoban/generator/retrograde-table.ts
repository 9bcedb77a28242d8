import { opposite } from "../../../core/grid.ts";
import { range } from "../../../core/lists.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { floorOf, MOST_FLOOR, type Room, stepsIn } from "./room.ts";

/** The square beyond the floor. It is in no set, and is its own neighbour. */
export const WALL = MOST_FLOOR;

// A set of squares is two words. These give a square's bit in each.
const LOW = Int32Array.from(range(WALL + 1), (square) => (square < 32 ? 1 << square : 0));
const HIGH = Int32Array.from(range(WALL + 1), (square) => (square >= 32 && square < WALL ? 1 << square : 0));

const lastOf = (low: number, high: number): number => (high ? 63 - Math.clz32(high) : 31 - Math.clz32(low));

/**
 * Every position of a room that can be won, found by pulling crates off the goals, breadth first. A position is its
 * crates and the worker's reach. They are numbered by their distance from a win, the won ones first. The tables are
 * made once, and serve one room after another.
 */
export class RetrogradeTable {
  readonly capacity: number;
  readonly crateCount: number;
  size = 0;
  /** The cell of each square. */
  cells: readonly number[] = [];
  /** At `4 * square + direction`. */
  readonly beside = new Uint8Array(4 * (WALL + 1));
  /** By position, the fewest that win. */
  readonly pushes: Uint16Array;
  /** A position's pulls are those from its entry here up to the next position's. */
  readonly firstPull: Int32Array;
  /** By pull, the position that it leads to. */
  readonly pulledTo: Int32Array;
  /** By pull, four times the square that the crate leaves, plus the direction. */
  readonly pulls: Uint8Array;
  /** By position, the pull that found it, and the position that this was made in. */
  readonly foundBy: Uint8Array;
  readonly foundFrom: Int32Array;
  readonly #crates: Int32Array;
  readonly #reach: Int32Array;
  /** The position before this one with the same crates, or `ABSENT`. */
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

  /** Writes the squares of a position's crates. */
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

  /** Returns whether all of the room's positions fit. */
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

  /** The push that undoes a pull: four times the crate's square, plus the direction. */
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

  /** The number of a position, which is added if it is new. */
  #find(low: number, high: number, worker: number, pull: number, from: number): number {
    const latest = this.#latest.add(high, low, this.size);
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

  /** Fills in a position's reach. Each square that is taken is in the edge until its neighbours are taken too. */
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
