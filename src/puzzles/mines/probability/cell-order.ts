// Chooses the order in which a decision diagram decides the cells of a component (its variable ordering). Cells that
// touch the same clues form a group, and are decided together. The diagram stays narrow when few clues are unfinished
// at once, so a greedy rule always finishes next the started clue that has the fewest cells left.

import { NO_CELL } from "../../../core/util/grid.ts";
import { lowestBit } from "../../../search/lowest-bit.ts";
import { BIT_COUNT, type ClueBoard } from "./clue-board.ts";

/**
 * `WIDENED` lays a 3x3 mask out in rows of five bits. `SHIFTS` then moves the mask of a clue's neighbour to its
 * position in the 5x5 square around the clue, so that the masks of different neighbours can be compared.
 */
const WIDENED = Int32Array.from(
  { length: 512 },
  (_, mask) => (mask & 7) | ((mask & 0o70) << 2) | ((mask & 0o700) << 4),
);
const SHIFTS = [0, 1, 2, 5, 6, 7, 10, 11, 12];

const NO_SLOT = -1;

// An incidence records that a group touches a clue. It packs three numbers: the clue's slot, the clue's need, and how
// many of the clue's cells come after the group.
export const slotOf = (incidence: number): number => incidence >> 8;
export const needOf = (incidence: number): number => (incidence >> 4) & 15;
export const cellsLeftOf = (incidence: number): number => incidence & 15;

/** An order of groups of cells, with the clues that each group touches. */
export interface CellOrder {
  /** The cells of the first group, then those of the second, and so on. */
  readonly cells: number[];
  /** The number of cells in each group. */
  readonly sizes: number[];
  /** The incidences of all groups, in order. `incidenceEnds` tells where those of each group end. */
  readonly incidences: number[];
  readonly incidenceEnds: number[];
  /**
   * The greatest number of clues that are started and unfinished at the same time. Each such clue holds a numbered
   * slot, and the first clue holds slot 0.
   */
  slots: number;
}

/** Makes a `CellOrder` for any set of a board's clues. It reuses its arrays between calls. */
export class CellOrderer {
  readonly #board: ClueBoard;
  /** For each clue, the mask of its cells that are not yet in the order. All entries are zero between calls. */
  readonly #left: Uint16Array;
  readonly #slots: Int32Array;
  readonly #begun: number[] = [];
  readonly #freeSlots: number[] = [];

  constructor(board: ClueBoard) {
    this.#board = board;
    this.#left = new Uint16Array(board.known.length);
    this.#slots = new Int32Array(board.known.length);
  }

  /** Orders the unknown cells around `clues`, starting at the first clue. All other open cells are ignored. */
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

  /** The mask of the unfinished clues around a cell. The cell must not have been removed from `#left` yet. */
  #unfinishedCluesAround(cell: number): number {
    let clues = 0;
    for (let rest = this.#board.openAround(cell); rest; rest &= rest - 1) {
      if (this.#left[cell + this.#board.offsets[lowestBit(rest)]] !== 0) clues |= rest & -rest;
    }
    return clues;
  }
}
