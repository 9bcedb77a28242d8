import type { Budget } from "../../../core/budget.ts";
import { Freeze } from "../deadlocks/freeze.ts";
import { Corrals } from "./corrals.ts";
import type { Floor } from "./floor.ts";
import { PUSH, type Way } from "./hauls.ts";
import { Position } from "./position.ts";
import { Side } from "./side.ts";
import { Trail } from "./trail.ts";
import { UrgentCrates } from "./urgent.ts";

/**
 * A search pauses after each small piece of work, saying how many bytes it holds. It leaves a solution on its trail.
 * `exhausted` is a proof that there is none.
 */
export type Search = Generator<number, "exhausted" | "ended", void>;

/** What the searches of one level share. As they take turns, none may expect the position to be as it left it. */
export class Workshop {
  readonly floor: Floor;
  readonly budget: Budget;
  readonly position: Position;
  readonly corrals: Corrals;
  readonly trail: Trail;
  readonly startsSolved: boolean;
  readonly #freeze: Freeze;
  readonly #urgent: UrgentCrates;
  readonly #sides = new Map<Way, Side>();

  constructor(floor: Floor, budget: Budget) {
    this.floor = floor;
    this.budget = budget;
    this.position = new Position(floor);
    this.corrals = new Corrals(this.position);
    this.trail = new Trail(this.position);
    this.startsSolved = this.position.isSolved;
    this.#freeze = new Freeze(floor);
    this.#urgent = new UrgentCrates(this.position, this.corrals);
  }

  get bytes(): number {
    return this.trail.bytes;
  }

  side(way: Way): Side {
    const side = this.#sides.get(way) ?? new Side(this.position, way, this.budget);
    this.#sides.set(way, side);
    return side;
  }

  /** Loads the start, for pushes, or the end, for pulls. */
  begin(way: Way, worker: number): void {
    this.position.load(this.side(way).crates);
    this.position.placeWorker(worker);
    this.budget.spend(this.floor.size / 32);
  }

  /** The crates whose moves need be tried in the present position. It also finds the corrals. */
  movable(way: Way): { readonly crates: Uint16Array; readonly count: number } {
    this.corrals.find();
    this.budget.spend(this.floor.size / 64);
    if (way !== PUSH) return this.position;
    this.#urgent.find();
    return this.#urgent;
  }

  /** Whether moving a crate there would freeze one off the goals. */
  freezes(from: number, to: number): boolean {
    const { blocked } = this.position;
    blocked[from] = 0;
    blocked[to] = 1;
    const isFatal = this.#freeze.isFatal(blocked, to);
    blocked[to] = 0;
    blocked[from] = 1;
    return isFatal;
  }

  /** The dearer tests of the present position, in which that crate has just been pushed. */
  isLost(_pushed: number): boolean {
    return false;
  }
}
