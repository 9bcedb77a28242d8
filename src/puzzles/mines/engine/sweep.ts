import { NO_CELL } from "../../../core/grid.ts";
import { type Board, firstOf, SIZE_OF_MASK } from "./board.ts";

/** A mask laid out in rows of five, and how far each neighbour's is shifted to fall into a clue's five by five. */
const WIDENED = Int32Array.from(
  { length: 512 },
  (_, mask) => (mask & 7) | ((mask & 0o70) << 2) | ((mask & 0o700) << 4),
);
const SHIFTS = [0, 1, 2, 5, 6, 7, 10, 11, 12];

const NO_SLOT = -1;

// A touch is a group's meeting with a clue: the clue's slot, its need, and how many of its cells come later.
export const slotOf = (touch: number): number => touch >> 8;
export const needOf = (touch: number): number => (touch >> 4) & 15;
export const roomOf = (touch: number): number => touch & 15;

/** An order in which to decide cells. Those that touch the same clues form a group, and are decided together. */
export interface Sweep {
  /** Group by group. */
  readonly cells: number[];
  readonly sizes: number[];
  /** Group by group, each ending at its entry in `touchEnds`. */
  readonly touches: number[];
  readonly touchEnds: number[];
  /** The most clues that are ever begun and unfinished. Each holds a slot meanwhile; the first clue holds slot 0. */
  slots: number;
}

/** Orders cells so that few clues are unfinished at a time, by always finishing the one that has fewest cells left. */
export class Sweeper {
  readonly #board: Board;
  /** By clue, the mask of its cells that are not yet in the sweep. All zero between calls. */
  readonly #left: Uint16Array;
  readonly #slots: Int32Array;
  readonly #begun: number[] = [];
  readonly #freeSlots: number[] = [];

  constructor(board: Board) {
    this.#board = board;
    this.#left = new Uint16Array(board.known.length);
    this.#slots = new Int32Array(board.known.length);
  }

  /** Starts at the first clue. Other open cells than these are ignored. */
  sweep(clues: readonly number[]): Sweep {
    const sweep: Sweep = { cells: [], sizes: [], touches: [], touchEnds: [], slots: 0 };
    const left = this.#left;
    for (const clue of clues) {
      left[clue] = this.#board.unknownAround(clue);
      this.#slots[clue] = NO_SLOT;
    }
    this.#freeSlots.length = 0;
    for (const start of clues) {
      if (left[start] === 0) continue;
      this.#begin(start, sweep);
      for (let clue = start; clue !== NO_CELL; clue = this.#nearestToFinished()) {
        while (left[clue] !== 0) this.#takeGroup(clue, sweep);
      }
    }
    return sweep;
  }

  #begin(clue: number, sweep: Sweep): void {
    this.#slots[clue] = this.#freeSlots.pop() ?? sweep.slots++;
    this.#begun.push(clue);
  }

  #nearestToFinished(): number {
    const begun = this.#begun;
    let nearest = NO_CELL;
    let fewest = 9;
    let kept = 0;
    for (const clue of begun) {
      const cells = SIZE_OF_MASK[this.#left[clue]];
      if (cells === 0) this.#freeSlots.push(this.#slots[clue]);
      else begun[kept++] = clue;
      if (cells > 0 && cells < fewest) {
        nearest = clue;
        fewest = cells;
      }
    }
    while (begun.length > kept) begun.pop();
    return nearest;
  }

  #takeGroup(clue: number, sweep: Sweep): void {
    const board = this.#board;
    const { steps } = board;
    const left = this.#left;
    const firstBit = firstOf(left[clue]);
    const first = clue + steps[firstBit];
    const clues = board.openAround(first);
    const signature = WIDENED[clues] << SHIFTS[firstBit];
    const start = sweep.cells.length;
    let touched = 0;
    for (let rest = left[clue]; rest; rest &= rest - 1) {
      const cell = clue + steps[firstOf(rest)];
      if (WIDENED[board.openAround(cell)] << SHIFTS[firstOf(rest)] !== signature) continue;
      sweep.cells.push(cell);
      touched ||= this.#cluesAwaiting(first);
      for (let others = board.openAround(cell); others; others &= others - 1) {
        left[cell + steps[firstOf(others)]] &= ~(256 >> firstOf(others));
      }
    }
    for (; touched; touched &= touched - 1) {
      const other = first + steps[firstOf(touched)];
      if (this.#slots[other] === NO_SLOT) this.#begin(other, sweep);
      sweep.touches.push((this.#slots[other] << 8) | (board.need[other] << 4) | SIZE_OF_MASK[left[other]]);
    }
    sweep.sizes.push(sweep.cells.length - start);
    sweep.touchEnds.push(sweep.touches.length);
  }

  /** The mask of the sweep's clues around a cell that has yet to be taken. */
  #cluesAwaiting(cell: number): number {
    let clues = 0;
    for (let rest = this.#board.openAround(cell); rest; rest &= rest - 1) {
      if (this.#left[cell + this.#board.steps[firstOf(rest)]] !== 0) clues |= rest & -rest;
    }
    return clues;
  }
}
