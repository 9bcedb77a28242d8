// The bipartite matching deadlock test that the solver uses. A position is lost unless each crate can be matched with a
// different goal that it can reach. Frozen crates count as walls, so the reachable goals are cached for each set of
// frozen crates.
import type { Budget } from "../../../core/contract/budget.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import type { Floor } from "../solver/board/floor.ts";
import { HaulSearch, PUSH } from "../solver/board/hauls.ts";
import type { SokobanPosition } from "../solver/board/position.ts";
import { BipartiteMatcher } from "../solver/bounds/bipartite-matching.ts";
import { ReachableTargetFinder, type ReachableTargets } from "../solver/bounds/reachable-targets.ts";
import { FreezeDetector } from "./freeze.ts";

/** The memory that a typed array takes in addition to its elements. */
const ARRAY_BYTES = 200;

/** Runs the matching test on positions of one floor. */
export class MatchingDetector {
  bytes = 0;
  readonly #floor: Floor;
  readonly #budget: Budget;
  readonly #freeze: FreezeDetector;
  readonly #matcher: BipartiteMatcher;
  readonly #targetFinder: ReachableTargetFinder;
  readonly #known = new StateTable();
  #tables: ReachableTargets[] = [];

  constructor(floor: Floor, budget: Budget) {
    this.#floor = floor;
    this.#budget = budget;
    this.#freeze = new FreezeDetector(floor);
    this.#matcher = new BipartiteMatcher(floor.goals.length);
    this.#targetFinder = new ReachableTargetFinder(floor, new HaulSearch(floor), floor.goals, PUSH);
  }

  /** Returns the squares that are dead given the position's frozen crates, or undefined if the position is lost. */
  deadSquaresIn({ blocked, crates, count }: SokobanPosition): Uint8Array | undefined {
    const reachable = this.#reachableWith(this.#freeze.frozenAmong(blocked, crates, count));
    this.#matcher.begin(reachable.bits);
    const canMatch = this.#matcher.placeAll(crates, count);
    this.#budget.spend(this.#matcher.tries / 32 + count / 16);
    return canMatch ? reachable.barred : undefined;
  }

  #reachableWith(frozen: readonly number[]): ReachableTargets {
    const floor = this.#floor;
    let high = 0;
    let low = 0;
    for (const crate of frozen) {
      high ^= floor.crateHigh[crate];
      low ^= floor.crateLow[crate];
    }
    const known = this.#known.get(high, low);
    if (known !== ABSENT) return this.#tables[known];
    if (this.bytes > this.#budget.bytes / 16) {
      this.#known.clear();
      this.#tables = [];
      this.bytes = 0;
    }
    const blocked = floor.emptyBoard();
    for (const crate of frozen) blocked[crate] = 1;
    const reachable = this.#targetFinder.find(blocked);
    this.#budget.spend(5 + this.#targetFinder.work);
    this.#known.set(high, low, this.#tables.push(reachable) - 1);
    this.bytes += reachable.bits.byteLength + reachable.barred.byteLength + 2 * ARRAY_BYTES;
    return reachable;
  }
}
