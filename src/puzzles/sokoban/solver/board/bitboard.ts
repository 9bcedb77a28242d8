// Bitboards, which hold a set of squares as one bit for each cell of the floor's grid. Searches spend much of their time
// in flood fills, and a flood fill on a bitboard covers a whole row in one step.
import { lowestBit } from "../../../../search/lowest-bit.ts";

const WORD_BITS = 32;

/** Returns the number of bits that are set. */
function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Extends the seeds in both directions, over the runs of `free` bits that they are in. */
function spreadInWord(seeds: number, free: number): number {
  // The carry of an addition runs towards the high bits. Towards the low bits, the steps double (a Kogge-Stone fill).
  let bits = seeds | (((free + seeds) ^ free) & free);
  let runs = free;
  bits |= runs & (bits >>> 1);
  runs &= runs >>> 1;
  bits |= runs & (bits >>> 2);
  runs &= runs >>> 2;
  bits |= runs & (bits >>> 4);
  runs &= runs >>> 4;
  bits |= runs & (bits >>> 8);
  runs &= runs >>> 8;
  return bits | (runs & (bits >>> 16));
}

/**
 * Says which bit stands for each square of one floor, and runs flood fills on bitboards of that layout. The words are
 * in reading order. An empty row above and below the floor, and an empty bit at the end of each row, stop every fill.
 */
export class BitboardLayout {
  /** For each square, the index of its word and its bit in that word. The wall has no bit. */
  readonly wordOf: Int32Array;
  readonly bitOf: Int32Array;
  /** The number of words in a bitboard. */
  readonly length: number;
  readonly #wordsPerRow: number;
  /** The square of each bit, at `WORD_BITS * word + bit`. */
  readonly #squares: Int32Array;
  /** The words that a fill still has to spread from. Each one gained a square, so there is room for all. */
  readonly #stack: Int32Array;

  /** `cells` has the cell of each square in reading order, in a grid of this width. */
  constructor(cells: readonly number[], width: number) {
    const left = cells.reduce((least, cell) => Math.min(least, cell % width), width);
    const right = cells.reduce((most, cell) => Math.max(most, cell % width), 0);
    const top = Math.floor(cells[0] / width);
    this.#wordsPerRow = Math.ceil((right - left + 2) / WORD_BITS);
    this.length = this.#wordsPerRow * (Math.floor(cells[cells.length - 1] / width) - top + 3);
    this.wordOf = new Int32Array(cells.length + 1);
    this.bitOf = new Int32Array(cells.length + 1);
    this.#squares = new Int32Array(WORD_BITS * this.length);
    this.#stack = new Int32Array(cells.length + 1);
    for (const [square, cell] of cells.entries()) {
      const index = WORD_BITS * this.#wordsPerRow * (Math.floor(cell / width) - top + 1) + (cell % width) - left;
      this.wordOf[square] = Math.floor(index / WORD_BITS);
      this.bitOf[square] = 1 << (index % WORD_BITS);
      this.#squares[index] = square;
    }
  }

  /** Returns a new bitboard that holds every square. */
  everySquare(): Int32Array {
    const bits = new Int32Array(this.length);
    for (const [square, word] of this.wordOf.entries()) bits[word] |= this.bitOf[square];
    return bits;
  }

  sizeOf(bits: Int32Array): number {
    let size = 0;
    for (let word = this.#wordsPerRow; word < bits.length - this.#wordsPerRow; word++) size += bitCount(bits[word]);
    return size;
  }

  /** Returns the lowest square of a bitboard, which must not be empty. */
  lowestSquare(bits: Int32Array): number {
    let word = this.#wordsPerRow;
    while (bits[word] === 0) word++;
    return this.#squares[WORD_BITS * word + lowestBit(bits[word])];
  }

  /** Adds to `filled` the region of `free` that contains one bit of one word. */
  fill(filled: Int32Array, free: Int32Array, firstWord: number, firstBit: number): void {
    const stack = this.#stack;
    const row = this.#wordsPerRow;
    filled[firstWord] |= firstBit;
    stack[0] = firstWord;
    for (let size = 1; size > 0; ) {
      const word = stack[--size];
      const bits = spreadInWord(filled[word], free[word]);
      filled[word] = bits;
      const above = bits & free[word - row] & ~filled[word - row];
      const below = bits & free[word + row] & ~filled[word + row];
      // A neighbour is always written to the stack, but kept only if it gained a bit. That is faster than a branch.
      filled[word - row] |= above;
      stack[size] = word - row;
      size += (above | -above) >>> 31;
      filled[word + row] |= below;
      stack[size] = word + row;
      size += (below | -below) >>> 31;
      if (row === 1) continue;
      if ((bits << 31) & free[word - 1] & ~filled[word - 1]) {
        filled[word - 1] |= 1 << 31;
        stack[size++] = word - 1;
      }
      if ((bits >>> 31) & free[word + 1] & ~filled[word + 1]) {
        filled[word + 1] |= 1;
        stack[size++] = word + 1;
      }
    }
  }

  /** Fills every region of `free` that is not filled yet, and returns how many there were. */
  fillRemaining(filled: Int32Array, free: Int32Array): number {
    let regions = 0;
    for (let word = this.#wordsPerRow; word < free.length - this.#wordsPerRow; word++) {
      for (let rest = free[word] & ~filled[word]; rest !== 0; rest = free[word] & ~filled[word]) {
        this.fill(filled, free, word, rest & -rest);
        regions++;
      }
    }
    return regions;
  }
}
