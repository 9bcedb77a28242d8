// A table of the pushes, or pulls, that a lone crate needs from each stance to each target. A stance is a crate's
// square together with the side on which the worker stands. Each target's column comes from a breadth-first search
// backwards from that target.
import type { Budget } from "../../../../core/contract/budget.ts";
import { range } from "../../../../core/util/lists.ts";
import type { Floor } from "../board/floor.ts";
import { HaulSearch, type MoveMode, oppositeMode, UNREACHED } from "../board/hauls.ts";

/** The table has a column for each target. If it has only one column, that holds the distance to the nearest target. */
export class PushDistances {
  /** A distance is at `stance * columns + target`. The table is left incomplete if the budget runs out. */
  readonly table: Uint16Array;
  readonly columns: number;
  readonly #mode: MoveMode;
  readonly #budget: Budget;
  readonly #haulSearch: HaulSearch;
  readonly #empty: Uint8Array;
  /** The square of each column's target. */
  readonly #targets: Uint16Array;
  /** Caches the column of each square that has ever been a target. */
  readonly #known = new Map<number, Uint16Array>();

  constructor(floor: Floor, columns: number, mode: MoveMode, budget: Budget) {
    this.table = new Uint16Array(4 * floor.size * columns);
    this.columns = columns;
    this.#targets = new Uint16Array(columns).fill(floor.wall);
    this.#mode = mode;
    this.#budget = budget;
    this.#haulSearch = new HaulSearch(floor);
    this.#empty = floor.emptyBoard();
    this.#haulSearch.blocks.explore(this.#empty, floor.worker);
  }

  get bytes(): number {
    return this.table.byteLength * (1 + this.#known.size / this.columns);
  }

  /** Replaces the targets. A target that stays keeps its column. Returns the columns that have changed. */
  setTargets(targets: Uint16Array): number[] {
    const { table, columns } = this;
    if (columns === 1) {
      table.set(this.#columnOf(targets));
      return [0];
    }
    const current = this.#targets;
    const added = targets.filter((square) => !current.includes(square));
    const changed = range(columns).filter((target) => !targets.includes(current[target]));
    for (const [index, target] of changed.entries()) {
      if (!this.#budget.spend(table.length / columns / 600)) break;
      const square = added[index];
      const column = this.#known.get(square) ?? this.#columnOf([square]);
      this.#known.set(square, column);
      current[target] = square;
      for (let stance = 0; stance < column.length; stance++) table[stance * columns + target] = column[stance];
    }
    return changed;
  }

  /** Returns the stance to look up. It is the same for all worker squares that allow a lone crate the same moves. */
  stanceOf(crate: number, worker: number): number {
    const { blocks } = this.#haulSearch;
    return 4 * crate + 31 - Math.clz32(blocks.joined(crate, blocks.sideTowards(crate, worker)));
  }

  #columnOf(targets: Iterable<number>): Uint16Array {
    const haulSearch = this.#haulSearch;
    const column = new Uint16Array(this.table.length / this.columns).fill(UNREACHED);
    haulSearch.searchFromAny(targets, oppositeMode(this.#mode), this.#empty, true);
    this.#budget.spend(haulSearch.work);
    for (let index = 0; index < haulSearch.count; index++) {
      const moves = Math.min(haulSearch.lengths[index], UNREACHED - 1);
      for (let side = 0; side < 4; side++)
        if (haulSearch.sides[index] & (1 << side)) column[(haulSearch.stances[index] & ~3) + side] = moves;
    }
    return column;
  }
}
