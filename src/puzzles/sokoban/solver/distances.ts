import type { Budget } from "../../../core/budget.ts";
import type { Floor } from "./floor.ts";
import { Hauls, reverseOf, UNREACHED, type Way } from "./hauls.ts";

/** How many pushes, or pulls, a lone crate needs from each stance to each target; with one column, to the nearest. */
export class Distances {
  /** At `stance * columns + target`. It is left unfinished if the budget ends. */
  readonly table: Uint16Array;
  readonly columns: number;
  readonly #way: Way;
  readonly #budget: Budget;
  readonly #hauls: Hauls;
  readonly #empty: Uint8Array;
  /** By square, its column, if it has ever been a target. */
  readonly #known = new Map<number, Uint16Array>();

  constructor(floor: Floor, columns: number, way: Way, budget: Budget) {
    this.table = new Uint16Array(4 * floor.size * columns);
    this.columns = columns;
    this.#way = way;
    this.#budget = budget;
    this.#hauls = new Hauls(floor);
    this.#empty = floor.emptyBoard();
    this.#hauls.blocks.survey(this.#empty, floor.worker);
  }

  get bytes(): number {
    return this.table.byteLength * (1 + this.#known.size / this.columns);
  }

  aimAt(targets: Uint16Array): void {
    const { table, columns } = this;
    if (columns === 1) {
      table.set(this.#columnOf(targets));
      return;
    }
    for (let target = 0; target < columns && this.#budget.spend(table.length / columns / 600); target++) {
      const column = this.#known.get(targets[target]) ?? this.#columnOf([targets[target]]);
      this.#known.set(targets[target], column);
      for (let stance = 0; stance < column.length; stance++) table[stance * columns + target] = column[stance];
    }
  }

  /** The same stance for every square of the worker's from which a lone crate has the same moves. */
  stanceOf(crate: number, worker: number): number {
    const { blocks } = this.#hauls;
    return 4 * crate + 31 - Math.clz32(blocks.joined(crate, blocks.sideTowards(crate, worker)));
  }

  #columnOf(targets: Iterable<number>): Uint16Array {
    const hauls = this.#hauls;
    const column = new Uint16Array(this.table.length / this.columns).fill(UNREACHED);
    hauls.fromAny(targets, reverseOf(this.#way), this.#empty, true);
    this.#budget.spend(hauls.work);
    for (let index = 0; index < hauls.count; index++) {
      const moves = Math.min(hauls.lengths[index], UNREACHED - 1);
      for (let side = 0; side < 4; side++)
        if (hauls.sides[index] & (1 << side)) column[(hauls.stances[index] & ~3) + side] = moves;
    }
    return column;
  }
}
