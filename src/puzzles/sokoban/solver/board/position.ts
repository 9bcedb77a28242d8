// The mutable position that a search works on: the crates, the region that the worker can reach, and a Zobrist hash
// that is updated with each change. Searches load one position after another into the same object, so they allocate
// nothing per position.
import type { Floor } from "./floor.ts";
import { type MoveMode, PULL } from "./hauls.ts";

/** A set of crates and the worker's region. Positions that differ only by a walk are the same. */
export class SokobanPosition {
  readonly floor: Floor;
  /** Holds 1 for each square with a crate, and for the wall. */
  readonly blocked: Uint8Array;
  /** The first `count` elements are the crates' squares, in no particular order. */
  readonly crates: Uint16Array;
  count = 0;
  /** The lowest square of the worker's region, which represents the whole region. */
  worker = 0;
  #high = 0;
  #low = 0;
  readonly #slotOf: Uint16Array;
  /** Bitboards of the squares without a crate, and of the squares that the worker can reach. */
  readonly #free: Int32Array;
  readonly #region: Int32Array;
  readonly #scratch: Int32Array;
  readonly #wordOf: Int32Array;
  readonly #bitOf: Int32Array;

  /** Starts with the floor's starting position. */
  constructor(floor: Floor) {
    this.floor = floor;
    this.blocked = floor.emptyBoard();
    this.crates = new Uint16Array(Math.max(floor.crates.length, floor.goals.length));
    this.#slotOf = new Uint16Array(floor.size);
    this.#free = floor.layout.everySquare();
    this.#region = new Int32Array(floor.layout.length);
    this.#scratch = new Int32Array(floor.layout.length);
    this.#wordOf = floor.layout.wordOf;
    this.#bitOf = floor.layout.bitOf;
    this.load(floor.crates);
    this.placeWorker(floor.worker);
  }

  /** The high half of the hash. `low` is the other half. */
  get high(): number {
    return this.#high ^ this.floor.workerHigh[this.worker];
  }

  get low(): number {
    return this.#low ^ this.floor.workerLow[this.worker];
  }

  /** The number of squares that the worker can reach. */
  get regionSize(): number {
    return this.floor.layout.sizeOf(this.#region);
  }

  /** Whether every crate is on the board. Some searches remove crates to get an easier problem. */
  get hasAllCrates(): boolean {
    return this.count === this.floor.goals.length;
  }

  get isSolved(): boolean {
    for (let slot = 0; slot < this.count; slot++) if (!this.floor.isGoal[this.crates[slot]]) return false;
    return true;
  }

  /** Replaces the crates. After this or any other change to the crates, call `placeWorker`. */
  load(squares: ArrayLike<number>, start = 0, end = squares.length): void {
    for (let slot = 0; slot < this.count; slot++) {
      const crate = this.crates[slot];
      this.blocked[crate] = 0;
      this.#free[this.#wordOf[crate]] |= this.#bitOf[crate];
    }
    this.count = this.#high = this.#low = 0;
    for (let index = start; index < end; index++) this.add(squares[index]);
  }

  add(square: number): void {
    this.#slotOf[square] = this.count;
    this.crates[this.count++] = square;
    this.#toggle(square);
  }

  remove(square: number): void {
    const last = this.crates[--this.count];
    this.crates[this.#slotOf[square]] = last;
    this.#slotOf[last] = this.#slotOf[square];
    this.#toggle(square);
  }

  /** Returns the index in `crates` of the crate on a square. */
  slotOf(crate: number): number {
    return this.#slotOf[crate];
  }

  move(from: number, to: number): void {
    this.#slotOf[to] = this.#slotOf[from];
    this.crates[this.#slotOf[to]] = to;
    this.#toggle(from);
    this.#toggle(to);
  }

  /** Moves a crate to a stance, and puts the worker on that stance's side of it. */
  applyHaul(from: number, stance: number): void {
    this.move(from, stance >> 2);
    this.placeWorker(this.floor.next[stance]);
  }

  placeWorker(start: number): void {
    const { layout } = this.floor;
    const region = this.#region;
    for (let word = 0; word < region.length; word++) region[word] = 0;
    layout.fill(region, this.#free, this.#wordOf[start], this.#bitOf[start]);
    this.worker = layout.lowestSquare(region);
  }

  reaches(square: number): boolean {
    return (this.#region[this.#wordOf[square]] & this.#bitOf[square]) !== 0;
  }

  /** Counts the regions that the worker cannot reach. This is faster than `Corrals`, which also describes them. */
  countCorrals(): number {
    const scratch = this.#scratch;
    for (let word = 0; word < scratch.length; word++) scratch[word] = this.#region[word];
    return this.floor.layout.fillRemaining(scratch, this.#free);
  }

  /**
   * Returns the stance after moving a crate one square with the worker on `side`, or -1 if that move is not possible.
   */
  stanceAfter(crate: number, side: number, mode: MoveMode, barred: Uint8Array): number {
    const { next } = this.floor;
    if (!this.reaches(next[4 * crate + side])) return -1;
    const to = next[4 * crate + (side ^ mode)];
    if (this.blocked[to] || barred[to] || (mode === PULL && this.blocked[next[4 * to + side]])) return -1;
    return 4 * to + side;
  }

  canMove(crate: number, mode: MoveMode, barred: Uint8Array): boolean {
    for (let side = 0; side < 4; side++) if (this.stanceAfter(crate, side, mode, barred) >= 0) return true;
    return false;
  }

  #toggle(square: number): void {
    this.blocked[square] ^= 1;
    this.#free[this.#wordOf[square]] ^= this.#bitOf[square];
    this.#high ^= this.floor.crateHigh[square];
    this.#low ^= this.floor.crateLow[square];
  }
}
