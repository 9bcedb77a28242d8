// The solution that the optimiser edits. It is a list of segments, each a walk followed by a push, with a board that
// can be set to any point of the list. Every edit leaves a valid solution, so the optimiser can stop at any time.
import type { Budget } from "../../../core/contract/budget.ts";
import { StateTable } from "../../../search/state-table.ts";
import { Floor, pushOf } from "../solver/board/floor.ts";
import { directionOf, letterOf, type Warehouse } from "../warehouse.ts";
import { WalkSearch } from "./walk-search.ts";

/** A push, and the LURD letters of the walk before it. */
interface SolutionSegment {
  readonly walk: string;
  readonly push: number;
}

/** A valid solution whose pushes can be replaced. */
export class EditableSolution {
  readonly floor: Floor;
  readonly walkSearch: WalkSearch;
  /** Holds 1 for the wall, and for each square that has a crate at the point last passed to `seek`. */
  readonly blocked: Uint8Array;
  /** The first segment that may be changed. A level that starts solved has to keep its first push. */
  readonly firstFree: number;
  segments: SolutionSegment[] = [];
  #cursor = 0;

  /** Moves after the first win are dropped. */
  constructor(warehouse: Warehouse, moves: readonly string[]) {
    const floor = new Floor(warehouse);
    this.floor = floor;
    this.blocked = floor.emptyBoard();
    this.walkSearch = new WalkSearch(floor, this.blocked);
    this.firstFree = warehouse.emptyGoals === 0 && warehouse.pushes === 0 ? 1 : 0;
    for (const crate of floor.crates) this.blocked[crate] = 1;
    let [worker, emptyGoals, walk] = [floor.worker, warehouse.emptyGoals, ""];
    for (const move of moves) {
      if (emptyGoals === 0 && this.segments.length >= this.firstFree) break;
      const direction = directionOf(move);
      worker = floor.next[4 * worker + direction];
      if (!this.blocked[worker]) {
        walk += letterOf(direction, false);
        continue;
      }
      const push = pushOf(worker, direction);
      emptyGoals += floor.isGoal[worker] - floor.isGoal[floor.next[push]];
      this.#cursor = this.segments.push({ walk, push });
      this.toggle(push);
      walk = "";
    }
  }

  get moves(): string[] {
    return [...this.segments.map(({ walk, push }) => walk + letterOf(push & 3, true)).join("")];
  }

  /** Makes a push on the board, or takes it back. */
  toggle(push: number): void {
    this.blocked[push >> 2] ^= 1;
    this.blocked[this.floor.next[push]] ^= 1;
  }

  /** Sets the board to the position before a segment, and returns the worker's square in that position. */
  seek(point: number): number {
    while (this.#cursor < point) this.toggle(this.segments[this.#cursor++].push);
    while (this.#cursor > point) this.toggle(this.segments[--this.#cursor].push);
    return point === 0 ? this.floor.worker : this.segments[point - 1].push >> 2;
  }

  /**
   * Replaces the segments from `start` up to `end`. The new pushes must leave the crates on the same squares as the old
   * ones did, and the worker must be able to reach the next push.
   */
  replace(start: number, end: number, pushes: readonly number[], budget: Budget): void {
    this.seek(start);
    const segments = pushes.map((push) => ({ walk: "", push }));
    this.segments = this.segments.slice(0, start).concat(segments, this.segments.slice(end));
    budget.spend(this.segments.length / 200);
    for (let point = start; point <= start + pushes.length && point < this.segments.length; point++)
      budget.spend(this.#shortenWalk(point));
  }

  /** Removes the moves between any two visits to the same position. */
  removeCycles(budget: Budget): void {
    const { crateHigh, crateLow, workerHigh, workerLow, next } = this.floor;
    // Each hash covers only the differences from the starting position.
    let [high, low] = [0, 0];
    const keys = new Int32Array(2 * this.segments.length);
    const lastVisit = new StateTable();
    for (const [point, { push }] of this.segments.entries()) {
      if (!budget.spend(0.2) || 3 * lastVisit.bytes > budget.bytes) return;
      const [from, to] = [push >> 2, next[push]];
      high ^= crateHigh[from] ^ crateHigh[to];
      low ^= crateLow[from] ^ crateLow[to];
      keys[2 * point] = high ^ workerHigh[from];
      keys[2 * point + 1] = low ^ workerLow[from];
      lastVisit.set(keys[2 * point], keys[2 * point + 1], point);
    }
    this.seek(0);
    const kept: SolutionSegment[] = [];
    for (let point = 0; point < this.segments.length; point = lastVisit.get(keys[2 * point], keys[2 * point + 1]) + 1)
      kept.push(this.segments[point]);
    this.segments = kept;
  }

  shortenWalks(budget: Budget): void {
    for (let point = 0; point < this.segments.length && budget.spend(this.#shortenWalk(point)); point++);
  }

  /** Replaces a segment's walk with the shortest one, and returns the work that this took. */
  #shortenWalk(point: number): number {
    const { push } = this.segments[point];
    this.walkSearch.begin(this.seek(point));
    this.segments[point] = { walk: this.walkSearch.walkTo(this.floor.next[push ^ 2]), push };
    return 0.5 + this.walkSearch.work;
  }
}
