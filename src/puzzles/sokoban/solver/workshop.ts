import type { Budget } from "../../../core/budget.ts";
import { CorralSearch } from "../deadlocks/corral-search.ts";
import { Freeze } from "../deadlocks/freeze.ts";
import { Matching } from "../deadlocks/matching.ts";
import { Corrals } from "./corrals.ts";
import { Layout } from "./features/layout.ts";
import type { Floor } from "./floor.ts";
import { Hauls, PUSH, type Way } from "./hauls.ts";
import { Position } from "./position.ts";
import { Side } from "./side.ts";
import { Trail, Visitor } from "./trail.ts";
import { UrgentCrates } from "./urgent.ts";

/**
 * A search pauses after each small piece of work, saying how many bytes it holds. It leaves a solution on its trail.
 * `exhausted` is a proof that there is none.
 */
export type Search = Generator<number, "exhausted" | "ended", void>;

/** The tables by square of a workshop and its searches, summed and rounded up. */
const BYTES_PER_SQUARE = 400;

/** Whether there is room for tables by pairs of squares, and time to weigh every haul of every position. */
export const isModest = ({ size, crates }: Floor, budget: Budget): boolean =>
  size < 2048 && crates.length <= 400 && size * size < budget.bytes / 8;

/** What the searches of one level share. As they take turns, none may expect the position to be as it left it. */
export class Workshop {
  readonly floor: Floor;
  readonly budget: Budget;
  readonly position: Position;
  readonly corrals: Corrals;
  readonly trail: Trail;
  readonly startsSolved: boolean;
  readonly hauls: Hauls;
  /** After `inspect`: the first `count` are the crates to try moving, anywhere but to the barred squares. */
  crates: Uint16Array;
  count = 0;
  barred: Uint8Array;
  readonly #matching: Matching | undefined;
  #layout: Layout | undefined;
  readonly #freeze: Freeze;
  readonly #urgent: UrgentCrates;
  readonly #corralSearches = new Map<Way, CorralSearch>();
  readonly #sides = new Map<Way, Side>();

  constructor(floor: Floor, budget: Budget) {
    this.floor = floor;
    this.budget = budget;
    this.position = new Position(floor);
    this.corrals = new Corrals(this.position);
    this.trail = new Trail(this.position);
    this.startsSolved = this.position.isSolved;
    this.trail.visit(new Visitor(PUSH, "single"));
    this.hauls = new Hauls(floor);
    this.crates = floor.crates;
    this.barred = floor.isDead;
    this.#matching = isModest(floor, budget) ? new Matching(floor, budget) : undefined;
    this.#freeze = new Freeze(floor);
    this.#urgent = new UrgentCrates(this.position, this.corrals);
  }

  get bytes(): number {
    const tables = [
      this.trail,
      this.#matching,
      this.#layout,
      ...this.#corralSearches.values(),
      ...this.#sides.values(),
    ];
    return tables.reduce((sum, table) => sum + (table?.bytes ?? 0), BYTES_PER_SQUARE * this.floor.size);
  }

  get layout(): Layout {
    this.#layout ??= new Layout(this.floor, this.budget);
    return this.#layout;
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

  goTo(step: number): void {
    this.position.placeWorker(this.trail.load(step));
    this.budget.spend(this.floor.size / 64);
  }

  /** Runs the deadlock tests on the present position. If it passes, the corrals and the moves to try are then known. */
  inspect(way: Way): boolean {
    const { position } = this;
    this.budget.spend(this.floor.size / 64);
    this.corrals.find();
    if (way !== PUSH) {
      this.crates = position.crates;
      this.count = position.count;
      this.barred = this.side(way).barred;
      return !this.#corralSearch(way).condemns(position, this.corrals);
    }
    this.#urgent.find();
    this.crates = this.#urgent.crates;
    this.count = this.#urgent.count;
    // A planner may have taken every crate away.
    if (this.count === 0 && position.count > 0) return false;
    const barred = this.#matching ? this.#matching.barredIn(position) : this.floor.isDead;
    if (!barred) return false;
    this.barred = barred;
    return !this.#corralSearch(way).condemns(position, this.corrals);
  }

  /** Whether moving a crate there would freeze one off the goals. */
  freezes(from: number, to: number): boolean {
    const isFatal = this.#freeze.forbids(this.position.blocked, from, to);
    if (this.#freeze.group.size > 8) this.budget.spend(this.#freeze.group.size / 32);
    return isFatal;
  }

  #corralSearch(way: Way): CorralSearch {
    const known = this.#corralSearches.get(way);
    if (known) return known;
    const { nearest, barred } = this.side(way);
    const search = new CorralSearch(this.floor, this.budget, way, nearest, barred);
    this.#corralSearches.set(way, search);
    return search;
  }
}
