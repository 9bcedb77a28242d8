import { NO_CELL } from "../../../core/grid.ts";
import { BIT_COUNT, type ClueBoard, lowestBit } from "./clue-board.ts";

/** A mask laid out in rows of five, and how far each neighbour's is shifted to fall into a clue's five by five. */
const WIDENED = Int32Array.from(
  { length: 512 },
  (_, mask) => (mask & 7) | ((mask & 0o70) << 2) | ((mask & 0o700) << 4),
);
const SHIFTS = [0, 1, 2, 5, 6, 7, 10, 11, 12];

const NO_SLOT = -1;

// A touch is a group's meeting with a clue: the clue's slot, its need, and how many of its cells come later.
export const slotOf = (incidence: number): number => incidence >> 8;
export const needOf = (incidence: number): number => (incidence >> 4) & 15;
export const cellsLeftOf = (incidence: number): number => incidence & 15;

/** An order in which to decide cells. Those that touch the same clues form a group, and are decided together. */
export interface CellOrder {
  /** Group by group. */
  readonly cells: number[];
  readonly sizes: number[];
  /** Group by group, each ending at its entry in `touchEnds`. */
  readonly incidences: number[];
  readonly incidenceEnds: number[];
  /** The most clues that are ever begun and unfinished. Each holds a slot meanwhile; the first clue holds slot 0. */
  slots: number;
}

/** Orders cells so that few clues are unfinished at a time, by always finishing the one that has fewest cells left. */
export class CellOrderer {
  readonly #board: ClueBoard;
  /** By clue, the mask of its cells that are not yet in the sweep. All zero between calls. */
  readonly #left: Uint16Array;
  readonly #slots: Int32Array;
  readonly #begun: number[] = [];
  readonly #freeSlots: number[] = [];

  constructor(board: ClueBoard) {
    this.#board = board;
    this.#left = new Uint16Array(board.known.length);
    this.#slots = new Int32Array(board.known.length);
  }

  /** Starts at the first clue. Other open cells than these are ignored. */
  order(clues: readonly number[]): CellOrder {
    const order: CellOrder = { cells: [], sizes: [], incidences: [], incidenceEnds: [], slots: 0 };
    const left = this.#left;
    for (const clue of clues) {
      left[clue] = this.#board.unknownAround(clue);
      this.#slots[clue] = NO_SLOT;
    }
    this.#freeSlots.length = 0;
    for (const start of clues) {
      if (left[start] === 0) continue;
      this.#begin(start, order);
      for (let clue = start; clue !== NO_CELL; clue = this.#nearestToFinished()) {
        while (left[clue] !== 0) this.#addGroup(clue, order);
      }
    }
    return order;
  }

  #begin(clue: number, order: CellOrder): void {
    this.#slots[clue] = this.#freeSlots.pop() ?? order.slots++;
    this.#begun.push(clue);
  }

  #nearestToFinished(): number {
    const begun = this.#begun;
    let nearest = NO_CELL;
    let fewest = 9;
    let kept = 0;
    for (const clue of begun) {
      const cells = BIT_COUNT[this.#left[clue]];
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

  #addGroup(clue: number, order: CellOrder): void {
    const board = this.#board;
    const { offsets } = board;
    const left = this.#left;
    const firstBit = lowestBit(left[clue]);
    const first = clue + offsets[firstBit];
    const clues = board.openAround(first);
    const signature = WIDENED[clues] << SHIFTS[firstBit];
    const start = order.cells.length;
    let touched = 0;
    for (let rest = left[clue]; rest; rest &= rest - 1) {
      const cell = clue + offsets[lowestBit(rest)];
      if (WIDENED[board.openAround(cell)] << SHIFTS[lowestBit(rest)] !== signature) continue;
      order.cells.push(cell);
      touched ||= this.#unfinishedCluesAround(first);
      for (let others = board.openAround(cell); others; others &= others - 1) {
        left[cell + offsets[lowestBit(others)]] &= ~(256 >> lowestBit(others));
      }
    }
    for (; touched; touched &= touched - 1) {
      const other = first + offsets[lowestBit(touched)];
      if (this.#slots[other] === NO_SLOT) this.#begin(other, order);
      order.incidences.push((this.#slots[other] << 8) | (board.need[other] << 4) | BIT_COUNT[left[other]]);
    }
    order.sizes.push(order.cells.length - start);
    order.incidenceEnds.push(order.incidences.length);
  }

  /** The mask of the sweep's clues around a cell that has yet to be taken. */
  #unfinishedCluesAround(cell: number): number {
    let clues = 0;
    for (let rest = this.#board.openAround(cell); rest; rest &= rest - 1) {
      if (this.#left[cell + this.#board.offsets[lowestBit(rest)]] !== 0) clues |= rest & -rest;
    }
    return clues;
  }
}
