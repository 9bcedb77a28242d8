import type { Budget } from "../../../core/budget.ts";
import type { Blocks } from "./blocks.ts";
import type { Floor } from "./floor.ts";
import { Hauls, reverseOf, UNREACHED, type Way } from "./hauls.ts";

/** How many pushes, or pulls, a lone crate needs from each stance to each of some groups of squares. */
export class Distances {
  /** At `stance * columns + group`. It is left unfinished if the budget ends. */
  readonly table: Uint16Array;
  readonly columns: number;
  readonly #blocks: Blocks;

  constructor(floor: Floor, groups: readonly (readonly number[])[], way: Way, budget: Budget) {
    const hauls = new Hauls(floor);
    const empty = floor.emptyBoard();
    this.columns = groups.length;
    this.table = new Uint16Array(4 * floor.size * this.columns).fill(UNREACHED);
    this.#blocks = hauls.blocks;
    this.#blocks.survey(empty, floor.worker);
    for (let group = 0; group < this.columns && budget.spend(hauls.work); group++) {
      hauls.fromAny(groups[group], reverseOf(way), empty, true);
      for (let index = 0; index < hauls.count; index++) {
        for (let side = 0; side < 4; side++) {
          if (!(hauls.sides[index] & (1 << side))) continue;
          const stance = (hauls.stances[index] & ~3) + side;
          this.table[stance * this.columns + group] = Math.min(hauls.lengths[index], UNREACHED - 1);
        }
      }
    }
  }

  /** The same stance for every square of the worker's from which a lone crate has the same moves. */
  stanceOf(crate: number, worker: number): number {
    return 4 * crate + 31 - Math.clz32(this.#blocks.joined(crate, this.#blocks.sideTowards(crate, worker)));
  }
}
