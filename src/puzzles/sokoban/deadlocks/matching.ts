import type { Budget } from "../../../core/budget.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import type { Floor } from "../solver/floor.ts";
import { Hauls, PUSH } from "../solver/hauls.ts";
import { Matchmaker } from "../solver/matchmaker.ts";
import type { Position } from "../solver/position.ts";
import { Prospector, type Prospects } from "../solver/prospects.ts";
import { Freeze } from "./freeze.ts";

/** What a typed array costs besides its numbers. */
const ARRAY_BYTES = 200;

/** Tests that each crate can reach a goal of its own past those that are frozen, keeping a table for each set of them. */
export class Matching {
  bytes = 0;
  readonly #floor: Floor;
  readonly #budget: Budget;
  readonly #freeze: Freeze;
  readonly #matchmaker: Matchmaker;
  readonly #prospector: Prospector;
  readonly #known = new StateTable();
  #tables: Prospects[] = [];

  constructor(floor: Floor, budget: Budget) {
    this.#floor = floor;
    this.#budget = budget;
    this.#freeze = new Freeze(floor);
    this.#matchmaker = new Matchmaker(floor.goals.length);
    this.#prospector = new Prospector(floor, new Hauls(floor), floor.goals, PUSH);
  }

  /** The squares from which no crate can reach a goal any more, or nothing if the position is lost. */
  barredIn({ blocked, crates, count }: Position): Uint8Array | undefined {
    const prospects = this.#past(this.#freeze.among(blocked, crates, count));
    this.#matchmaker.begin(prospects.bits);
    const canMatch = this.#matchmaker.placeAll(crates, count);
    this.#budget.spend(this.#matchmaker.tries / 32 + count / 16);
    return canMatch ? prospects.barred : undefined;
  }

  #past(frozen: readonly number[]): Prospects {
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
    const prospects = this.#prospector.prospects(blocked);
    this.#budget.spend(5 + this.#prospector.work);
    this.#known.set(high, low, this.#tables.push(prospects) - 1);
    this.bytes += prospects.bits.byteLength + prospects.barred.byteLength + 2 * ARRAY_BYTES;
    return prospects;
  }
}
