import { EXPLODED, isOpen, MINE } from "../cells.ts";
import type { Minefield } from "../level.ts";

// What is known of a cell. A safe one has yet to show its number.
export const UNKNOWN = 0;
export const SAFE = 1;
export const MINED = 2;
export const OPEN = 3;

/** What a player sees of a field. */
export interface MinesPosition extends Minefield {
  readonly cells: Uint8Array;
}

// A mask is a set of a cell's neighbours: nine bits in reading order, of which the middle one is never set.
const MASK = 0b111_101_111;
const OPEN_SHIFT = 9;
const PRESENT_SHIFT = 18;
const PRESENT = 1 << PRESENT_SHIFT;
const ALL_MASKS = MASK | (MASK << OPEN_SHIFT) | (MASK << PRESENT_SHIFT);
const LEFT_COLUMNS = 0o333_333_333;

export const BIT_COUNT = Uint8Array.from({ length: 512 }, (_, mask) => mask.toString(2).replaceAll("0", "").length);

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

const windowBitsOf = (shown: number): number => PRESENT | (isOpen(shown) ? 1 << OPEN_SHIFT : 1);

/** What is known of a position, as deductions and suppositions change it. Flags are opinions, and count for nothing. */
export class ClueBoard {
  readonly width: number;
  readonly height: number;
  readonly known: Uint8Array;
  /** By cell, its number if it is open, less the known mines around it: so what a clue still needs. */
  readonly need: Int8Array;
  /** From a cell to the neighbour at each bit of a mask. */
  readonly offsets: readonly number[];
  minesLeft: number;
  unknownCount = 0;
  /** By cell, three masks: the neighbours that are unknown, that are open, and that are on the board. */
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

  /** Unknown, and beside no clue. */
  isInterior(cell: number): boolean {
    return this.known[cell] === UNKNOWN && this.openAround(cell) === 0;
  }

  /** The open cells that still say something. */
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

  unassign(cell: number): void {
    const mines = this.known[cell] === MINED ? 1 : 0;
    this.known[cell] = UNKNOWN;
    this.unknownCount++;
    this.minesLeft += mines;
    this.#updateNeighbours(cell, 0, mines);
  }

  /** Makes a safe cell a clue. */
  open(cell: number, number: number): void {
    this.known[cell] = OPEN;
    this.need[cell] += number;
    this.#updateNeighbours(cell, OPEN_SHIFT, 0);
  }

  close(cell: number, number: number): void {
    this.known[cell] = SAFE;
    this.need[cell] -= number;
    this.#updateNeighbours(cell, OPEN_SHIFT, 0);
  }

  /** Flips this cell's bit in one mask of each neighbour. */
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

  /** Slides a window of three by three along a row, so that a cell costs three reads. */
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
