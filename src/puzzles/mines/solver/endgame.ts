// Plays an endgame perfectly, given a list of all its layouts. The search is an exact expectimax with branch and bound
// and a transposition table. Its state is the set of layouts that are still possible, and the value of a set is how
// many of them the best play wins. Opening a cell drops the layouts in which it is a mine, and splits the others by the
// number that it shows.
//
// A cell is "living" if it can show at least two different numbers, and only living cells are tried. If no cell is
// living, exactly one layout of the set is won.
import type { Budget } from "../../../core/contract/budget.ts";
import { ensureCapacity } from "../../../search/ensure-capacity.ts";
import { mixBits } from "../../../search/mix.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { type LayoutList, SHOWS_MINE } from "./list-layouts.ts";

const NUMBERS = (1 << SHOWS_MINE) - 1;
/**
 * A choice packs two numbers. Its low bits are a cell's index in `LayoutList.cells`. Its high bits count the layouts in
 * which that cell is a mine, so that sorting puts the safest cell first.
 */
const INDEX_BITS = 8;
export const MAX_ENDGAME_CELLS = 1 << INDEX_BITS;
const indexOf = (choice: number): number => choice & (MAX_ENDGAME_CELLS - 1);
const minedCountOf = (choice: number): number => choice >> INDEX_BITS;

// The measured cost, in microseconds, of visiting one set and of reading one cell of one layout.
const SET_WORK = 0.25;
const CELL_WORK = 0.004;

/**
 * One search. Sets and lists of choices are ranges of `#stack`: a set starts at `set` and has `size` layouts, and the
 * choices run from `choices` to `choicesEnd`. The stack is free from `top` onwards.
 */
class EndgameSearch {
  /**
   * The index of the best cell of the last set whose search finished. After `solve`, that is the set of all layouts.
   */
  bestIndex = 0;
  readonly #layouts: LayoutList;
  readonly #budget: Budget;
  /**
   * For each layout: a bit mask of its mines among the first 32 cells, and the two halves of its hash. The hash of a
   * set is the sum of its layouts' hashes.
   */
  readonly #mines: Int32Array;
  readonly #hashHigh: Int32Array;
  readonly #hashLow: Int32Array;
  /** The transposition table. An entry is `2 * wins + 1` for an exact result, or `2 * bound` for an upper bound. */
  readonly #cache = new StateTable();
  /** Holds the sets and choices along the current path of the search, with the deepest on top. */
  #stack: Int32Array;
  readonly #starts = new Int32Array(SHOWS_MINE + 1);

  constructor(layouts: LayoutList, budget: Budget) {
    const { cells, count, shown } = layouts;
    this.#layouts = layouts;
    this.#budget = budget;
    this.#mines = new Int32Array(count);
    this.#hashHigh = new Int32Array(count);
    this.#hashLow = new Int32Array(count);
    this.#stack = new Int32Array(4 * (count + cells.length));
    for (let index = 0; index < cells.length; index++) this.#stack[index] = index;
    for (let layout = 0; layout < count; layout++) {
      this.#stack[cells.length + layout] = layout;
      this.#hashHigh[layout] = mixBits(2 * layout + 1);
      this.#hashLow[layout] = mixBits(2 * layout + 2);
      for (let index = 0; index < Math.min(32, cells.length); index++) {
        if (shown[index * count + layout] === SHOWS_MINE) this.#mines[layout] |= 1 << index;
      }
    }
  }

  /** Returns how many of the layouts the best play wins. */
  solve(): number {
    const { cells, count } = this.#layouts;
    return this.#search(cells.length, count, 0, cells.length, cells.length + count, 0);
  }

  /** Returns a set's wins if they exceed `threshold`. Otherwise it returns some number that is at most `threshold`. */
  #wins(set: number, size: number, choices: number, choicesEnd: number, top: number, threshold: number): number {
    if (size === 1 || size <= threshold) return size;
    let high = 0;
    let low = 0;
    for (let at = set; at < set + size; at++) {
      high = (high + this.#hashHigh[this.#stack[at]]) | 0;
      low = (low + this.#hashLow[this.#stack[at]]) | 0;
    }
    const cached = this.#cache.get(high, low);
    if (cached !== ABSENT && (cached & 1 || cached >> 1 <= threshold)) return cached >> 1;
    const wins = this.#search(set, size, choices, choicesEnd, top, threshold);
    this.#cache.set(high, low, 2 * wins + (wins > threshold ? 1 : 0));
    return wins;
  }

  #search(set: number, size: number, choices: number, choicesEnd: number, top: number, threshold: number): number {
    if (!this.#budget.spend(SET_WORK + size * (choicesEnd - choices) * CELL_WORK)) return 0;
    const room = top + 2 * (choicesEnd - choices) + size + 2 * SHOWS_MINE;
    if (room > this.#stack.length) this.#stack = ensureCapacity(this.#stack, room);
    const end = this.#listLiving(set, size, choices, choicesEnd, top);
    if (end === top) return 1;
    // Opening a cell that is safe in every layout carries no risk, so no other cell needs to be tried.
    const last = minedCountOf(this.#stack[top]) === 0 ? top + 1 : end;
    let best = threshold;
    let bestIndex = 0;
    let tried = 0;
    for (let at = top; at < last && size - minedCountOf(this.#stack[at]) > best; at++) {
      const index = indexOf(this.#stack[at]);
      // Skip this cell if one that was already tried is safe whenever this one is. That one could be opened first.
      if (tried !== 0 && (tried & ~this.#minesWhereSafe(set, size, index)) !== 0) continue;
      if (index < 32) tried |= 1 << index;
      const wins = this.#winsByOpening(index, set, size, top, end, best);
      if (wins <= best) continue;
      best = wins;
      bestIndex = index;
    }
    this.bestIndex = bestIndex;
    return best;
  }

  /** Writes the set's living choices to the stack at `top`, safest first, and returns where they end. */
  #listLiving(set: number, size: number, choices: number, choicesEnd: number, top: number): number {
    const { count, shown } = this.#layouts;
    const stack = this.#stack;
    let end = top;
    for (let from = choices; from < choicesEnd; from++) {
      const index = indexOf(stack[from]);
      const row = index * count;
      let seen = 0;
      let minedCount = 0;
      for (let at = set; at < set + size; at++) {
        const bit = 1 << shown[row + stack[at]];
        seen |= bit;
        minedCount += bit >> SHOWS_MINE;
      }
      seen &= NUMBERS;
      if ((seen & (seen - 1)) === 0) continue;
      const choice = (minedCount << INDEX_BITS) | index;
      let to = end++;
      for (; to > top && stack[to - 1] > choice; to--) stack[to] = stack[to - 1];
      stack[to] = choice;
    }
    return end;
  }

  /** The mask of the cells that are a mine in at least one layout of the set in which the cell at `index` is safe. */
  #minesWhereSafe(set: number, size: number, index: number): number {
    const { count, shown } = this.#layouts;
    const stack = this.#stack;
    let mines = 0;
    for (let at = set; at < set + size; at++)
      if (shown[index * count + stack[at]] !== SHOWS_MINE) mines |= this.#mines[stack[at]];
    return mines;
  }

  /**
   * Like `#wins`, for play that starts by opening one cell. It stops as soon as winning all the remaining layouts would
   * not exceed `threshold`.
   */
  #winsByOpening(
    index: number,
    set: number,
    size: number,
    choices: number,
    choicesEnd: number,
    threshold: number,
  ): number {
    const sizes = choicesEnd;
    let subset = sizes + SHOWS_MINE;
    const top = this.#partition(index, set, size, sizes);
    let upperBound = top - subset;
    for (let number = 0; number < SHOWS_MINE && upperBound > threshold; number++) {
      const layouts = this.#stack[sizes + number];
      if (layouts > 1)
        upperBound += this.#wins(subset, layouts, choices, choicesEnd, top, threshold - upperBound + layouts) - layouts;
      subset += layouts;
    }
    return upperBound;
  }

  /**
   * Splits a set by the number that a cell shows (a counting sort). It writes the size of each subset to the stack at
   * `sizes`, followed by the subsets. Returns the end of the last subset in which the cell is safe.
   */
  #partition(index: number, set: number, size: number, sizes: number): number {
    const { count, shown } = this.#layouts;
    const stack = this.#stack;
    const starts = this.#starts;
    const row = index * count;
    for (let number = 0; number <= SHOWS_MINE; number++) starts[number] = 0;
    for (let at = set; at < set + size; at++) starts[shown[row + stack[at]]]++;
    let end = sizes + SHOWS_MINE;
    for (let number = 0; number < SHOWS_MINE; number++) {
      stack[sizes + number] = starts[number];
      starts[number] = end;
      end += stack[sizes + number];
    }
    starts[SHOWS_MINE] = end;
    for (let at = set; at < set + size; at++) stack[starts[shown[row + stack[at]]]++] = stack[at];
    return end;
  }
}

/** Finds the cell that wins the most layouts, and its chance of winning. Returns undefined if the budget runs out. */
export function solveEndgame(layouts: LayoutList, budget: Budget): { cell: number; winChance: number } | undefined {
  const search = new EndgameSearch(layouts, budget);
  const wins = search.solve();
  return budget.isSpent ? undefined : { cell: layouts.cells[search.bestIndex], winChance: wins / layouts.count };
}
