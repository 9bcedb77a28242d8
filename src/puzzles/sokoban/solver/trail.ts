import { withRoom } from "../../../search/grow.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { Hauls, PULL, PUSH, pushTo, type Way } from "./hauls.ts";
import type { Position } from "./position.ts";

export const NO_STEP = -1;
export const LOST_STEP = -2;

/** The fields of a step. */
const PARENT = 0;
const FROM = 1;
const STANCE = 2;
const WORKER = 3;
const CRATES_END = 4;
const FLAGS = 5;
const FIELDS = 6;

const PULLED = 1;
const SINGLE = 2;
const LOST = 4;

/** One search's use of a trail. */
export class Visitor {
  readonly way: Way;
  readonly flags: number;
  /** A bit for each step. */
  #seen = new Int32Array(16);

  constructor(way: Way, moves: "hauls" | "single") {
    this.way = way;
    this.flags = (way === PULL ? PULLED : 0) | (moves === "single" ? SINGLE : 0);
  }

  has(step: number): boolean {
    return step >> 5 < this.#seen.length && (this.#seen[step >> 5] & (1 << (step & 31))) !== 0;
  }

  add(step: number): number {
    this.#seen = withRoom(this.#seen, (step >> 5) + 1);
    this.#seen[step >> 5] |= 1 << (step & 31);
    return step;
  }
}

/**
 * Every position met so far, with the move that first led to it: from the start by pushes, or from the end by pulls.
 * Searches that share a trail meet on it, and share what they find to be lost.
 */
export class Trail {
  /** The pushes of a solution, once a position has been come to from both ends. */
  solution: number[] | undefined;
  size = 0;
  readonly #position: Position;
  readonly #table = new StateTable();
  #steps = new Int32Array(64 * FIELDS);
  #crates = new Uint16Array(64);

  constructor(position: Position) {
    this.#position = position;
  }

  get bytes(): number {
    return this.#table.bytes + this.#steps.byteLength + this.#crates.byteLength;
  }

  /**
   * Notes that a move has led to the present position, and returns its step: `LOST_STEP` if it is known to be lost, or
   * `NO_STEP` if the visitor has been here before or a solution is complete. A search's first position has no parent.
   */
  visit(visitor: Visitor, parent = NO_STEP, from = 0, stance = 0): number {
    const position = this.#position;
    // A level that starts solved has yet to be disturbed, so its start must not meet its end.
    const isApart = parent === NO_STEP && visitor.way === PUSH && position.isSolved;
    const known = isApart ? ABSENT : this.#table.add(position.high, position.low, this.size);
    if (known === ABSENT) return this.#append(visitor, parent, from, stance);
    const flags = this.#steps[FIELDS * known + FLAGS];
    // Searches that take crates off the board may come to the same remnant from both ends, which proves nothing.
    if ((flags ^ visitor.flags) & PULLED && position.isWhole) {
      const own = this.#append(visitor, parent, from, stance);
      const [ahead, back] = visitor.way === PUSH ? [own, known] : [known, own];
      this.solution = this.#pushesOf(ahead).reverse().concat(this.#pushesOf(back));
      return NO_STEP;
    }
    if (flags & LOST) return LOST_STEP;
    return visitor.has(known) ? NO_STEP : visitor.add(known);
  }

  /** Whether the present position has been visited by this visitor. */
  knows(visitor: Visitor): boolean {
    const step = this.#table.get(this.#position.high, this.#position.low);
    return step !== ABSENT && visitor.has(step);
  }

  markLost(step: number): void {
    this.#steps[FIELDS * step + FLAGS] |= LOST;
  }

  /** Loads a step's crates into the position, and returns a square of its worker's. */
  load(step: number): number {
    const at = FIELDS * step;
    this.#position.load(
      this.#crates,
      step > 0 ? this.#steps[at - FIELDS + CRATES_END] : 0,
      this.#steps[at + CRATES_END],
    );
    return this.#steps[at + WORKER];
  }

  /** Takes the way to a step that was pushed to as the solution. */
  endAt(step: number): void {
    this.solution = this.#pushesOf(step).reverse();
  }

  #append(visitor: Visitor, parent: number, from: number, stance: number): number {
    const { crates, count, worker } = this.#position;
    const at = FIELDS * this.size;
    const start = at > 0 ? this.#steps[at - FIELDS + CRATES_END] : 0;
    if (at + FIELDS > this.#steps.length) this.#steps = withRoom(this.#steps, at + FIELDS);
    if (start + count > this.#crates.length) this.#crates = withRoom(this.#crates, start + count);
    for (let slot = 0; slot < count; slot++) this.#crates[start + slot] = crates[slot];
    const steps = this.#steps;
    steps[at + PARENT] = parent;
    steps[at + FROM] = from;
    steps[at + STANCE] = stance;
    steps[at + WORKER] = worker;
    steps[at + CRATES_END] = start + count;
    steps[at + FLAGS] = visitor.flags;
    return visitor.add(this.size++);
  }

  /** The pushes between a step and its search's first position, those nearest the step first. */
  #pushesOf(last: number): number[] {
    const { floor, blocked } = this.#position;
    const hauls = new Hauls(floor);
    const pushes: number[] = [];
    for (let step = last; this.#steps[FIELDS * step + PARENT] !== NO_STEP; ) {
      const [parent, from, stance, , , flags] = this.#steps.subarray(FIELDS * step, FIELDS * (step + 1));
      const way = flags & PULLED ? PULL : PUSH;
      if (!(flags & SINGLE)) hauls.ofCrate(blocked, from, this.load(parent), way, blocked);
      for (const after of flags & SINGLE ? [stance] : hauls.pathTo(stance))
        pushes.push(way === PULL ? after ^ 2 : pushTo(floor, after));
      step = parent;
    }
    return pushes;
  }
}
