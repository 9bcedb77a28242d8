// `ClueBoard` records what is known about each cell of a position. Deduction, counting and guessing all work on it. A
// clue is an open cell, whose number is a constraint on its neighbours. Each cell keeps bit masks of its neighbours, so
// a change updates at most eight other cells and can be undone just as quickly.
import { lowestBit } from "../../../search/lowest-bit.ts";
import { EXPLODED, isOpen, MINE } from "../cells.ts";
import type { Minefield } from "../level.ts";

// The states of a cell. A `SAFE` cell is known to hold no mine, but has not been opened yet.
export const UNKNOWN = 0;
export const SAFE = 1;
export const MINED = 2;
export const OPEN = 3;

/** A position as the player sees it. The values of `cells` are those of `cells.ts`. */
export interface MinesPosition extends Minefield {
  readonly cells: Uint8Array;
}

// A mask is a set of a cell's neighbours. It has nine bits in reading order. The middle bit stands for the cell itself,
// and is never set.
const MASK = 0b111_101_111;
const OPEN_SHIFT = 9;
const PRESENT_SHIFT = 18;
const PRESENT = 1 << PRESENT_SHIFT;
const ALL_MASKS = MASK | (MASK << OPEN_SHIFT) | (MASK << PRESENT_SHIFT);
const LEFT_COLUMNS = 0o333_333_333;

/** The number of bits that are set in each mask. */
export const BIT_COUNT = Uint8Array.from({ length: 512 }, (_, mask) => mask.toString(2).replaceAll("0", "").length);

const windowBitsOf = (shown: number): number => PRESENT | (isOpen(shown) ? 1 << OPEN_SHIFT : 1);

/**
 * The knowledge about a position, which deductions and trial assumptions change. A player's flags may be wrong, so
 * flagged cells start as unknown.
 */
export class ClueBoard {
  readonly width: number;
  readonly height: number;
  /** The state of each cell: `UNKNOWN`, `SAFE`, `MINED` or `OPEN`. */
  readonly known: Uint8Array;
  /**
   * For a clue, the mines that it still needs: its number minus the known mines around it. For any other cell, zero
   * minus the known mines around it.
   */
  readonly need: Int8Array;
  /** For each bit of a mask, what to add to a cell's index to get that neighbour. */
  readonly offsets: readonly number[];
  minesLeft: number;
  unknownCount = 0;
  /** Three masks for each cell: its unknown neighbours, its open neighbours, and all its neighbours. */
  readonly #masks: Int32Array;

  constructor({ width, height, mines, cells }: MinesPosition) {
    this.width = width;
    this.height = height;
    this.minesLeft = mines;
    this.offsets = [-width - 1, -width, 1 - width, -1, 0, 1, width - 1, width, width + 1];
    this.known = new Uint8Array(cells.length);
    this.need = new Int8Array(cells.length);
    this.#masks = new Int32Array(cells.length);
    for (let y = 0; y < height; y++) this.#readRow(cells, y * width);
    for (const shown of [MINE, EXPLODED]) {
      for (let cell = cells.indexOf(shown); cell >= 0; cell = cells.indexOf(shown, cell + 1)) this.assign(cell, MINED);
    }
  }

  /** The mask of a cell's unknown neighbours. `openAround` and `allAround` return masks too. */
  unknownAround(cell: number): number {
    return this.#masks[cell] & MASK;
  }

  openAround(cell: number): number {
    return (this.#masks[cell] >> OPEN_SHIFT) & MASK;
  }

  allAround(cell: number): number {
    return this.#masks[cell] >> PRESENT_SHIFT;
  }

  cellsInMask(cell: number, mask: number): number[] {
    const cells: number[] = [];
    for (let rest = mask; rest; rest &= rest - 1) cells.push(cell + this.offsets[lowestBit(rest)]);
    return cells;
  }

  /** An interior cell is unknown and touches no clue. The other unknown cells form the frontier. */
  isInterior(cell: number): boolean {
    return this.known[cell] === UNKNOWN && this.openAround(cell) === 0;
  }

  /** The open cells that still have an unknown neighbour, or whose number is not met. */
  clues(): number[] {
    const { known, need } = this;
    const clues: number[] = [];
    for (let cell = 0; cell < known.length; cell++) {
      if (known[cell] === OPEN && (this.unknownAround(cell) !== 0 || need[cell] !== 0)) clues.push(cell);
    }
    return clues;
  }

  cellsInState(state: number): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.known.length; cell++) if (this.known[cell] === state) cells.push(cell);
    return cells;
  }

  /** Makes an unknown cell `SAFE` or `MINED`. */
  assign(cell: number, state: number): void {
    const mines = state === MINED ? 1 : 0;
    this.known[cell] = state;
    this.unknownCount--;
    this.minesLeft -= mines;
    this.#updateNeighbours(cell, 0, -mines);
  }

  /** Undoes `assign`. */
  unassign(cell: number): void {
    const mines = this.known[cell] === MINED ? 1 : 0;
    this.known[cell] = UNKNOWN;
    this.unknownCount++;
    this.minesLeft += mines;
    this.#updateNeighbours(cell, 0, mines);
  }

  /** Turns a safe cell into a clue that shows `number`. */
  open(cell: number, number: number): void {
    this.known[cell] = OPEN;
    this.need[cell] += number;
    this.#updateNeighbours(cell, OPEN_SHIFT, 0);
  }

  /** Undoes `open`. */
  close(cell: number, number: number): void {
    this.known[cell] = SAFE;
    this.need[cell] -= number;
    this.#updateNeighbours(cell, OPEN_SHIFT, 0);
  }

  /** Flips this cell's bit in one mask of each neighbour, and adds `needChange` to each neighbour's need. */
  #updateNeighbours(cell: number, shift: number, needChange: number): void {
    const { need, offsets } = this;
    const masks = this.#masks;
    for (let rest = this.allAround(cell); rest; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const other = cell + offsets[bit];
      masks[other] ^= (256 >> bit) << shift;
      need[other] += needChange;
    }
  }

  /** Sets up the cells of one row. A 3x3 window slides along the row, so each cell costs only three reads. */
  #readRow(cells: Uint8Array, start: number): void {
    const { width, known, need } = this;
    const masks = this.#masks;
    const end = start + width;
    let window = 0;
    let unknown = 0;
    for (let next = start; next <= end; next++) {
      window = (window >> 1) & LEFT_COLUMNS;
      if (next < end) {
        const shown = cells[next];
        window |= windowBitsOf(shown) << 5;
        if (start > 0) window |= windowBitsOf(cells[next - width]) << 2;
        if (end < cells.length) window |= windowBitsOf(cells[next + width]) << 8;
        if (isOpen(shown)) {
          known[next] = OPEN;
          need[next] = shown;
        } else unknown++;
      }
      if (next > start) masks[next - 1] = window & ALL_MASKS;
    }
    this.unknownCount += unknown;
  }
}
