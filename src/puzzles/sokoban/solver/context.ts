// The state that all the searches of one level share: the working position, the transposition table, the deadlock tests
// and the precomputed tables. It also defines the form of a search that the scheduler can run.
import type { Budget } from "../../../core/contract/budget.ts";
import { CorralSearch } from "../deadlocks/corral-search.ts";
import { FreezeDetector } from "../deadlocks/freeze.ts";
import { MatchingDetector } from "../deadlocks/matching.ts";
import { Corrals } from "./board/corrals.ts";
import type { Floor } from "./board/floor.ts";
import { HaulSearch, type MoveMode, PUSH } from "./board/hauls.ts";
import { ObstacleGroups } from "./board/obstacle-groups.ts";
import { SokobanPosition } from "./board/position.ts";
import { ObstacleTables } from "./fess/obstacles.ts";
import { LevelEnd } from "./level-end.ts";
import { PiCorralPruner } from "./pi-corral.ts";
import { TranspositionTable, VisitedEntries } from "./transposition-table.ts";

/**
 * A search that can be paused. After each small piece of work it yields the number of bytes that it holds. It stores a
 * solution in the transposition table. It returns `exhausted` if it has proved that there is no solution, and `ended`
 * if it stops without a proof.
 */
export type ResumableSearch = Generator<number, "exhausted" | "ended", void>;

/** The bytes per square of all the tables in a context and its searches, rounded up. */
const BYTES_PER_SQUARE = 400;

/**
 * Returns whether a level is small enough for tables over pairs of squares, and for ranking every haul of every
 * position.
 */
export const fitsPairTables = ({ size, crates }: Floor, budget: Budget): boolean =>
  size < 2048 && crates.length <= 400 && size * size < budget.bytes / 8;

/** The searches take turns with one `position`, so a search must load its own again after each yield. */
export class SearchContext {
  readonly floor: Floor;
  readonly budget: Budget;
  readonly position: SokobanPosition;
  readonly corrals: Corrals;
  readonly transpositions: TranspositionTable;
  readonly startsSolved: boolean;
  readonly haulSearch: HaulSearch;
  /**
   * `passesDeadlockTests` sets these fields. Only the first `count` of `crates` need to be moved, and no crate should
   * be moved to a `barred` square.
   */
  crates: Uint16Array;
  count = 0;
  barred: Uint8Array;
  readonly #matching: MatchingDetector | undefined;
  #groups: ObstacleGroups | undefined;
  #obstacles: ObstacleTables | undefined;
  readonly #freeze: FreezeDetector;
  readonly #pruner: PiCorralPruner;
  readonly #corralSearches = new Map<MoveMode, CorralSearch>();
  readonly #levelEnds = new Map<MoveMode, LevelEnd>();

  constructor(floor: Floor, budget: Budget) {
    this.floor = floor;
    this.budget = budget;
    this.position = new SokobanPosition(floor);
    this.corrals = new Corrals(this.position);
    this.transpositions = new TranspositionTable(this.position);
    this.startsSolved = this.position.isSolved;
    this.transpositions.visit(new VisitedEntries(PUSH, "single"));
    this.haulSearch = new HaulSearch(floor);
    this.crates = floor.crates;
    this.barred = floor.isDead;
    this.#matching = fitsPairTables(floor, budget) ? new MatchingDetector(floor, budget) : undefined;
    this.#freeze = new FreezeDetector(floor);
    this.#pruner = new PiCorralPruner(this.position, this.corrals);
  }

  get bytes(): number {
    const tables = [
      this.transpositions,
      this.#matching,
      this.#obstacles,
      ...this.#corralSearches.values(),
      ...this.#levelEnds.values(),
    ];
    return tables.reduce((sum, table) => sum + (table?.bytes ?? 0), BYTES_PER_SQUARE * this.floor.size);
  }

  get obstacles(): ObstacleTables {
    this.#obstacles ??= new ObstacleTables(this.floor, this.budget);
    return this.#obstacles;
  }

  get groups(): ObstacleGroups {
    this.#groups ??= new ObstacleGroups(this.position);
    return this.#groups;
  }

  /** Groups the obstacles of the current position. */
  updateGroups(): void {
    this.groups.update();
    this.budget.spend(this.position.count / 16);
  }

  /**
   * Finds the hauls of one crate of the current position, and leaves them in `haulSearch`. The worker must be able to
   * reach the crate. Call `updateGroups` first.
   */
  searchHauls(crate: number, mode: MoveMode, barred: Uint8Array): void {
    const { position, groups, haulSearch } = this;
    let stance = 4 * crate;
    while (!position.reaches(this.floor.next[stance])) stance++;
    groups.lift(crate);
    haulSearch.searchStance(position.blocked, stance, groups, mode, barred);
    this.budget.spend(haulSearch.work);
  }

  /** Returns the end of the level from which searches in this mode start. */
  levelEnd(mode: MoveMode): LevelEnd {
    const levelEnd = this.#levelEnds.get(mode) ?? new LevelEnd(this.position, mode, this.budget);
    this.#levelEnds.set(mode, levelEnd);
    return levelEnd;
  }

  /** Loads the starting position for pushes, or the solved position for pulls. */
  loadLevelEnd(mode: MoveMode, worker: number): void {
    this.position.load(this.levelEnd(mode).crates);
    this.position.placeWorker(worker);
    this.budget.spend(this.floor.size / 32);
  }

  /** Loads a position from the transposition table. */
  loadEntry(entry: number): void {
    this.position.placeWorker(this.transpositions.load(entry));
    this.budget.spend(this.floor.size / 64);
  }

  /**
   * Runs the deadlock tests on the current position. If it passes, `corrals`, `crates`, `count` and `barred` describe
   * it.
   */
  passesDeadlockTests(mode: MoveMode): boolean {
    const { position } = this;
    this.budget.spend(this.floor.size / 64);
    this.corrals.find();
    if (mode !== PUSH) {
      this.crates = position.crates;
      this.count = position.count;
      this.barred = this.levelEnd(mode).barred;
      return !this.#corralSearch(mode).provesDeadlock(position, this.corrals);
    }
    this.#pruner.find();
    this.crates = this.#pruner.crates;
    this.count = this.#pruner.count;
    // A position with no crates is not lost. The search for a packing order may have removed them all.
    if (this.count === 0 && position.count > 0) return false;
    const barred = this.#matching ? this.#matching.deadSquaresIn(position) : this.floor.isDead;
    if (!barred) return false;
    this.barred = barred;
    return !this.#corralSearch(mode).provesDeadlock(position, this.corrals);
  }

  /** Returns whether moving a crate from one square to another would cause a freeze deadlock. */
  wouldFreeze(from: number, to: number): boolean {
    const isDeadlock = this.#freeze.isDeadlockAfter(this.position.blocked, from, to);
    if (this.#freeze.group.size > 8) this.budget.spend(this.#freeze.group.size / 32);
    return isDeadlock;
  }

  #corralSearch(mode: MoveMode): CorralSearch {
    const known = this.#corralSearches.get(mode);
    if (known) return known;
    const { nearest, barred } = this.levelEnd(mode);
    const search = new CorralSearch(this.floor, this.budget, mode, nearest, barred);
    this.#corralSearches.set(mode, search);
    return search;
  }
}
