import type { Budget } from "../../../core/budget.ts";
import { withRoom } from "../../../search/grow.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { type LayoutList, SHOWS_MINE } from "./list-layouts.ts";

const NUMBERS = (1 << SHOWS_MINE) - 1;
/** A choice is a cell's place, with the number of layouts in which it is mined above it, so that the safest sort first. */
const INDEX_BITS = 8;
export const MAX_ENDGAME_CELLS = 1 << INDEX_BITS;
const indexOf = (choice: number): number => choice & (MAX_ENDGAME_CELLS - 1);
const minedCountOf = (choice: number): number => choice >> INDEX_BITS;

// Work, as measured: microseconds for a set of layouts, and for a look at one cell of one layout.
const SET_WORK = 0.25;
const CELL_WORK = 0.004;

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

/**
 * Perfect play over a list of layouts. A set of them is what the numbers so far leave possible, and its worth is how many
 * of them the best play wins. A cell lives if it can show two numbers; with none alive, exactly one layout is won.
 */
class EndgameSearch {
  /** The place of the best cell of the set that was last searched in full. */
  bestIndex = 0;
  readonly #layouts: LayoutList;
  readonly #budget: Budget;
  /** By layout, its mines among the first 32 places, and the two halves of its share of a set's key. */
  readonly #mines: Int32Array;
  readonly #hashHigh: Int32Array;
  readonly #hashLow: Int32Array;
  /** By set: twice its worth plus one, or twice a bound that its worth does not pass. */
  readonly #cache = new StateTable();
  /** Holds the sets and choices of the line being searched, each above those that it came from. */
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
      this.#hashHigh[layout] = scramble(2 * layout + 1);
      this.#hashLow[layout] = scramble(2 * layout + 2);
      for (let index = 0; index < Math.min(32, cells.length); index++) {
        if (shown[index * count + layout] === SHOWS_MINE) this.#mines[layout] |= 1 << index;
      }
    }
  }

  solve(): number {
    const { cells, count } = this.#layouts;
    return this.#search(cells.length, count, 0, cells.length, cells.length + count, 0);
  }

  /** A set's worth if that is above `floor`; otherwise some number that is not. The stack is free from `top`. */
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
    if (room > this.#stack.length) this.#stack = withRoom(this.#stack, room);
    const end = this.#listLiving(set, size, choices, choicesEnd, top);
    if (end === top) return 1;
    // A cell that is safe throughout costs nothing, so no other need be tried.
    const last = minedCountOf(this.#stack[top]) === 0 ? top + 1 : end;
    let best = threshold;
    let bestIndex = 0;
    let tried = 0;
    for (let at = top; at < last && size - minedCountOf(this.#stack[at]) > best; at++) {
      const index = indexOf(this.#stack[at]);
      // A tried cell that is safe whenever this one is could always be opened first.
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

  /** Lists from `top` the choices that live in this set, safest first, and returns their end. */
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

  #minesWhereSafe(set: number, size: number, index: number): number {
    const { count, shown } = this.#layouts;
    const stack = this.#stack;
    let mines = 0;
    for (let at = set; at < set + size; at++)
      if (shown[index * count + stack[at]] !== SHOWS_MINE) mines |= this.#mines[stack[at]];
    return mines;
  }

  /** The worth of opening a cell, as `worth` gives it. It stops once winning all the rest would not pass the floor. */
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

  /** Writes at `sizes` how many layouts show each number, and after that those layouts, by number. Returns their end. */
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

/** The cell that wins most layouts, and the share that it wins. Nothing if that is out of the budget's reach. */
export function solveEndgame(layouts: LayoutList, budget: Budget): { cell: number; winChance: number } | undefined {
  const search = new EndgameSearch(layouts, budget);
  const wins = search.solve();
  return budget.isSpent ? undefined : { cell: layouts.cells[search.bestIndex], winChance: wins / layouts.count };
}
