import type { Budget } from "../../../core/budget.ts";
import { withRoom } from "../../../search/grow.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { BLAST, type Layouts } from "./layouts.ts";

const NUMBERS = (1 << BLAST) - 1;
/** A choice is a cell's place, with the number of layouts in which it is mined above it, so that the safest sort first. */
const PLACE_BITS = 8;
export const MOST_CELLS = 1 << PLACE_BITS;
const placeOf = (choice: number): number => choice & (MOST_CELLS - 1);
const blastsOf = (choice: number): number => choice >> PLACE_BITS;

// Work, as measured: microseconds for a set of layouts, and for a look at one cell of one layout.
const SET_WORK = 0.25;
const LOOK_WORK = 0.004;

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return again ^ (again >>> 16);
}

/**
 * Perfect play over a list of layouts. A set of them is what the numbers so far leave possible, and its worth is how many
 * of them the best play wins. A cell lives if it can show two numbers; with none alive, exactly one layout is won.
 */
class Endgame {
  /** The place of the best cell of the set that was last searched in full. */
  bestPlace = 0;
  readonly #layouts: Layouts;
  readonly #budget: Budget;
  /** By layout, its mines among the first 32 places, and the two halves of its share of a set's key. */
  readonly #mines: Int32Array;
  readonly #high: Int32Array;
  readonly #low: Int32Array;
  /** By set: twice its worth plus one, or twice a bound that its worth does not pass. */
  readonly #known = new StateTable();
  /** Holds the sets and choices of the line being searched, each above those that it came from. */
  #stack: Int32Array;
  readonly #starts = new Int32Array(BLAST + 1);

  constructor(layouts: Layouts, budget: Budget) {
    const { cells, count, shown } = layouts;
    this.#layouts = layouts;
    this.#budget = budget;
    this.#mines = new Int32Array(count);
    this.#high = new Int32Array(count);
    this.#low = new Int32Array(count);
    this.#stack = new Int32Array(4 * (count + cells.length));
    for (let place = 0; place < cells.length; place++) this.#stack[place] = place;
    for (let layout = 0; layout < count; layout++) {
      this.#stack[cells.length + layout] = layout;
      this.#high[layout] = scramble(2 * layout + 1);
      this.#low[layout] = scramble(2 * layout + 2);
      for (let place = 0; place < Math.min(32, cells.length); place++) {
        if (shown[place * count + layout] === BLAST) this.#mines[layout] |= 1 << place;
      }
    }
  }

  solve(): number {
    const { cells, count } = this.#layouts;
    return this.#search(cells.length, count, 0, cells.length, cells.length + count, 0);
  }

  /** A set's worth if that is above `floor`; otherwise some number that is not. The stack is free from `top`. */
  #worth(set: number, size: number, choices: number, choicesEnd: number, top: number, floor: number): number {
    if (size === 1 || size <= floor) return size;
    let high = 0;
    let low = 0;
    for (let at = set; at < set + size; at++) {
      high = (high + this.#high[this.#stack[at]]) | 0;
      low = (low + this.#low[this.#stack[at]]) | 0;
    }
    const known = this.#known.get(high, low);
    if (known !== ABSENT && (known & 1 || known >> 1 <= floor)) return known >> 1;
    const worth = this.#search(set, size, choices, choicesEnd, top, floor);
    this.#known.set(high, low, 2 * worth + (worth > floor ? 1 : 0));
    return worth;
  }

  #search(set: number, size: number, choices: number, choicesEnd: number, top: number, floor: number): number {
    if (!this.#budget.spend(SET_WORK + size * (choicesEnd - choices) * LOOK_WORK)) return 0;
    const room = top + 2 * (choicesEnd - choices) + size + 2 * BLAST;
    if (room > this.#stack.length) this.#stack = withRoom(this.#stack, room);
    const end = this.#listLiving(set, size, choices, choicesEnd, top);
    if (end === top) return 1;
    // A cell that is safe throughout costs nothing, so no other need be tried.
    const last = blastsOf(this.#stack[top]) === 0 ? top + 1 : end;
    let best = floor;
    let bestPlace = 0;
    let tried = 0;
    for (let at = top; at < last && size - blastsOf(this.#stack[at]) > best; at++) {
      const place = placeOf(this.#stack[at]);
      // A tried cell that is safe whenever this one is could always be opened first.
      if (tried !== 0 && (tried & ~this.#minesWhereSafe(set, size, place)) !== 0) continue;
      if (place < 32) tried |= 1 << place;
      const worth = this.#open(place, set, size, top, end, best);
      if (worth <= best) continue;
      best = worth;
      bestPlace = place;
    }
    this.bestPlace = bestPlace;
    return best;
  }

  /** Lists from `top` the choices that live in this set, safest first, and returns their end. */
  #listLiving(set: number, size: number, choices: number, choicesEnd: number, top: number): number {
    const { count, shown } = this.#layouts;
    const stack = this.#stack;
    let end = top;
    for (let from = choices; from < choicesEnd; from++) {
      const place = placeOf(stack[from]);
      const row = place * count;
      let seen = 0;
      let blasts = 0;
      for (let at = set; at < set + size; at++) {
        const bit = 1 << shown[row + stack[at]];
        seen |= bit;
        blasts += bit >> BLAST;
      }
      seen &= NUMBERS;
      if ((seen & (seen - 1)) === 0) continue;
      const choice = (blasts << PLACE_BITS) | place;
      let to = end++;
      for (; to > top && stack[to - 1] > choice; to--) stack[to] = stack[to - 1];
      stack[to] = choice;
    }
    return end;
  }

  #minesWhereSafe(set: number, size: number, place: number): number {
    const { count, shown } = this.#layouts;
    const stack = this.#stack;
    let mines = 0;
    for (let at = set; at < set + size; at++)
      if (shown[place * count + stack[at]] !== BLAST) mines |= this.#mines[stack[at]];
    return mines;
  }

  /** The worth of opening a cell, as `worth` gives it. It stops once winning all the rest would not pass the floor. */
  #open(place: number, set: number, size: number, choices: number, choicesEnd: number, floor: number): number {
    const sizes = choicesEnd;
    let subset = sizes + BLAST;
    const top = this.#partition(place, set, size, sizes);
    let hope = top - subset;
    for (let number = 0; number < BLAST && hope > floor; number++) {
      const layouts = this.#stack[sizes + number];
      if (layouts > 1) hope += this.#worth(subset, layouts, choices, choicesEnd, top, floor - hope + layouts) - layouts;
      subset += layouts;
    }
    return hope;
  }

  /** Writes at `sizes` how many layouts show each number, and after that those layouts, by number. Returns their end. */
  #partition(place: number, set: number, size: number, sizes: number): number {
    const { count, shown } = this.#layouts;
    const stack = this.#stack;
    const starts = this.#starts;
    const row = place * count;
    for (let number = 0; number <= BLAST; number++) starts[number] = 0;
    for (let at = set; at < set + size; at++) starts[shown[row + stack[at]]]++;
    let end = sizes + BLAST;
    for (let number = 0; number < BLAST; number++) {
      stack[sizes + number] = starts[number];
      starts[number] = end;
      end += stack[sizes + number];
    }
    starts[BLAST] = end;
    for (let at = set; at < set + size; at++) stack[starts[shown[row + stack[at]]]++] = stack[at];
    return end;
  }
}

/** The cell that wins most layouts, and the share that it wins. Nothing if that is out of the budget's reach. */
export function playPerfectly(layouts: Layouts, budget: Budget): { cell: number; winChance: number } | undefined {
  const endgame = new Endgame(layouts, budget);
  const wins = endgame.solve();
  return budget.isSpent ? undefined : { cell: layouts.cells[endgame.bestPlace], winChance: wins / layouts.count };
}
