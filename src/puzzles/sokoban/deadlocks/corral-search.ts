// The corral deadlock test. It keeps only the crates around a corral, and runs a small best-first search for a way to
// open the corral or to put those crates on targets. Removing crates never makes a position harder, so if there is no
// such way, the whole position is lost.
//
// If the corral contains an empty target, the worker or a crate must also reach that square, which is called the
// required target. Verdicts are cached. The test works for pulls as well as for pushes.
import type { Budget } from "../../../core/contract/budget.ts";
import { ensureCapacity } from "../../../search/ensure-capacity.ts";
import { Heap } from "../../../search/heap.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { Corrals } from "../solver/board/corrals.ts";
import type { Floor } from "../solver/board/floor.ts";
import { type MoveMode, PUSH } from "../solver/board/hauls.ts";
import { SokobanPosition } from "../solver/board/position.ts";
import { SquareSet } from "../solver/board/square-set.ts";
import { PiCorralPruner } from "../solver/pi-corral.ts";
import { FreezeDetector } from "./freeze.ts";

/** This value means that there is no required target, or that it has been reached. */
const NO_TARGET = -1;

/** The fields of a stored position. The squares of its crates follow them. */
const HIGH = 0;
const LOW = 1;
const WORKER = 2;
const REQUIRED_TARGET = 3;
const COUNT = 4;
const FIELDS = 5;

/** The cached verdicts. `UNKNOWN + n` means that a position has been asked about `n` times without a result. */
const LOST = 0;
const OPENS = 1;
const UNKNOWN = 2;

/** A search may expand `FIRST_EFFORT` positions, plus `EFFORT_PER_REQUEST` for each time that it has been requested. */
const FIRST_EFFORT = 8;
const EFFORT_PER_REQUEST = 2;
/** A search with more crates than this seldom reaches a verdict, and only huge floors have more corrals than this. */
const MOST_CRATES = 24;
const MOST_CORRALS = 24;

/** Tests the corrals of positions on one floor, and remembers its verdicts from one position to the next. */
export class CorralSearch {
  /** After `provesDeadlock` returns true, this holds the crates that cause the deadlock. */
  readonly fence: SquareSet;
  readonly #budget: Budget;
  readonly #mode: MoveMode;
  readonly #nearest: Uint16Array;
  readonly #barred: Uint8Array;
  readonly #subset: SokobanPosition;
  readonly #corrals: Corrals;
  readonly #pruner: PiCorralPruner;
  readonly #freeze: FreezeDetector;
  readonly #zone: SquareSet;
  readonly #verdicts = new StateTable();
  #seen = new StateTable(128);
  readonly #heap = new Heap();
  /** The positions of the current search, stored one after another. */
  #store = new Int32Array(1024);
  #end = 0;
  #requiredTarget = NO_TARGET;
  readonly #pushes: Int32Array;

  /** `LevelEnd` describes `nearest` and `barred`. */
  constructor(floor: Floor, budget: Budget, mode: MoveMode = PUSH, nearest = floor.toGoal, barred = floor.isDead) {
    this.#budget = budget;
    this.#mode = mode;
    this.#nearest = nearest;
    this.#barred = barred;
    this.#subset = new SokobanPosition(floor);
    this.#corrals = new Corrals(this.#subset);
    this.#pruner = new PiCorralPruner(this.#subset, this.#corrals);
    this.#freeze = new FreezeDetector(floor);
    this.fence = new SquareSet(floor.size);
    this.#zone = new SquareSet(floor.size);
    this.#pushes = new Int32Array(4 * floor.crates.length);
  }

  get bytes(): number {
    return this.#verdicts.bytes + this.#store.byteLength + this.#seen.bytes;
  }

  /** Tests each corral alone, and then each group of adjacent corrals. Call `Corrals.find` first. */
  provesDeadlock(position: SokobanPosition, corrals: Corrals, effort = FIRST_EFFORT): boolean {
    const { fence } = this;
    const count = Math.min(corrals.count, MOST_CORRALS);
    for (let corral = 0; corral < count; corral++) {
      fence.clear();
      corrals.addFence(corral, fence);
      for (let index = fence.size - 1; index >= 0; index--) this.#addCratesBeside(position, fence.squares[index]);
      this.#requiredTarget = this.#emptyTargetIn(position, corrals, corral);
      if (this.#isFenceLost(position, effort)) return true;
    }
    this.#zone.clear();
    for (let corral = 0; corral < count; corral++) {
      const seed = corrals.seeds[corral];
      if (this.#zone.has(seed)) continue;
      this.#collectZoneFence(position, corrals, seed);
      this.#requiredTarget = this.#emptyTargetIn(position, corrals, corral);
      if (this.#isFenceLost(position, effort)) return true;
    }
    return false;
  }

  /** Returns whether these crates alone are proved to be lost, given the required target of the corral last tested. */
  isLost(crates: ArrayLike<number>, count: number, worker: number, effort: number): boolean {
    return this.#verdictOf(crates, count, worker, effort) === LOST;
  }

  /**
   * Does the same as `isLost` for the crates of `fence`, but looks in the cache first. Its key names the worker's region
   * by a square beside the fence, which saves a flood fill. A fence that is asked about often is searched again with more
   * effort.
   */
  #isFenceLost(position: SokobanPosition, effort: number): boolean {
    const { squares, size } = this.fence;
    if (size > MOST_CRATES) return false;
    const { next, crateHigh, crateLow, workerHigh, workerLow } = position.floor;
    let high = 0;
    let low = this.#requiredTarget;
    for (let index = 0; index < size; index++) {
      high ^= crateHigh[squares[index]];
      low ^= crateLow[squares[index]];
    }
    let { worker } = position;
    for (let edge = 0; edge < 4 * size; edge++) {
      const beside = next[4 * squares[edge >> 2] + (edge & 3)];
      if (!position.reaches(beside)) continue;
      worker = beside;
      break;
    }
    high ^= workerHigh[worker];
    low ^= workerLow[worker];
    this.#budget.spend(0.3);
    const known = this.#verdicts.get(high, low);
    if (known === LOST || known === OPENS) return known === LOST;
    const requests = known === ABSENT ? 1 : known - UNKNOWN + 1;
    const isDue = requests === 1 || (requests >= 16 && (requests & (requests - 1)) === 0);
    const verdict = isDue ? this.#verdictOf(squares, size, worker, effort + EFFORT_PER_REQUEST * requests) : UNKNOWN;
    this.#verdicts.set(high, low, verdict === UNKNOWN ? UNKNOWN + requests : verdict);
    return verdict === LOST;
  }

  #verdictOf(crates: ArrayLike<number>, count: number, worker: number, effort: number): number {
    const subset = this.#subset;
    subset.load(crates, 0, count);
    subset.placeWorker(worker);
    this.#budget.spend(0.3 + subset.floor.layout.length / 50);
    const { high } = subset;
    const low = subset.low ^ this.#requiredTarget;
    const known = this.#verdicts.get(high, low);
    if (known === LOST || known === OPENS) return known;
    const verdict = this.#search(effort);
    if (verdict !== UNKNOWN) this.#verdicts.set(high, low, verdict);
    return verdict;
  }

  /**
   * Returns an empty target in the corral, or `NO_TARGET`. If crates have been removed from the position, it returns
   * `NO_TARGET`, because the target may be the place of one of them.
   */
  #emptyTargetIn(position: SokobanPosition, corrals: Corrals, corral: number): number {
    const targets = this.#mode === PUSH ? position.floor.goals : position.floor.crates;
    for (let index = 0; index < targets.length && position.hasAllCrates; index++) {
      const target = targets[index];
      if (!position.blocked[target] && !position.reaches(target) && corrals.at(target) === corral) return target;
    }
    return NO_TARGET;
  }

  /** Returns whether every crate is on a target. Pulls must also leave the worker able to reach his starting square. */
  #isFinished(): boolean {
    const subset = this.#subset;
    for (let slot = 0; slot < subset.count; slot++) if (this.#nearest[subset.crates[slot]] > 0) return false;
    return this.#mode === PUSH || subset.reaches(subset.floor.worker);
  }

  #addCratesBeside({ blocked, floor }: SokobanPosition, square: number): void {
    for (let edge = 4 * square; edge < 4 * square + 4; edge++)
      if (blocked[floor.next[edge]] && floor.next[edge] !== floor.wall) this.fence.add(floor.next[edge]);
  }

  /** Sets `fence` to the crates of the connected area around `seed` that the worker cannot reach. */
  #collectZoneFence(position: SokobanPosition, corrals: Corrals, seed: number): void {
    const { next, wall } = position.floor;
    const zone = this.#zone;
    this.fence.clear();
    zone.add(seed);
    for (let index = zone.size - 1; index < zone.size; index++) {
      const square = zone.squares[index];
      if (!position.blocked[square]) {
        corrals.addFence(corrals.at(square), zone);
        continue;
      }
      this.fence.add(square);
      for (let edge = 4 * square; edge < 4 * square + 4; edge++)
        if (next[edge] !== wall && !position.reaches(next[edge])) zone.add(corrals.representativeOf(next[edge]));
    }
  }

  /**
   * Returns a verdict. Positions with the fewest crates are expanded first, and then those with the largest worker
   * region.
   */
  #search(effort: number): number {
    const heap = this.#heap;
    if (this.#seen.size > 120) this.#seen = new StateTable(128);
    else this.#seen.clear();
    heap.size = this.#end = 0;
    if (this.#enqueue(this.#requiredTarget)) return OPENS;
    for (let expanded = 0; heap.size > 0; expanded++) {
      if (expanded >= effort || !this.#budget.spend(0.5)) return UNKNOWN;
      if (this.#expand(heap.pop())) return OPENS;
    }
    const store = this.#store;
    for (let at = 0; at < this.#end; at += FIELDS + store[at + COUNT])
      this.#verdicts.set(store[at + HIGH], store[at + LOW], LOST);
    return LOST;
  }

  #load(at: number): void {
    this.#subset.load(this.#store, at + FIELDS, at + FIELDS + this.#store[at + COUNT]);
  }

  /** Returns whether some push opens the corral. */
  #expand(at: number): boolean {
    const subset = this.#subset;
    const pruner = this.#pruner;
    const pushes = this.#pushes;
    const { next, size } = subset.floor;
    const mode = this.#mode;
    this.#load(at);
    subset.placeWorker(this.#store[at + WORKER]);
    if (mode === PUSH) {
      this.#corrals.find();
      pruner.find();
    }
    const movable = mode === PUSH ? pruner : subset;
    const { count } = subset;
    let total = 0;
    for (let slot = 0; slot < movable.count; slot++) {
      for (let side = 0; side < 4; side++) {
        const stance = subset.stanceAfter(movable.crates[slot], side, mode, this.#barred);
        if (stance < 0 || (mode === PUSH && this.#freeze.isDeadlockAfter(subset.blocked, next[stance], stance >> 2)))
          continue;
        pushes[total++] = stance;
      }
    }
    this.#budget.spend(size / 50);
    for (let index = 0; index < total; index++) {
      const stance = pushes[index];
      const from = next[stance ^ mode ^ 2];
      subset.applyHaul(from, stance);
      this.#budget.spend(0.3 + subset.floor.layout.length / 50);
      const isFreed = this.#isFreeStanding(stance >> 2);
      if (this.#enqueue(this.#store[at + REQUIRED_TARGET])) return true;
      // This crate has been removed, so the position is no harder than the one after any other push.
      if (isFreed) break;
      if (subset.count < count) this.#load(at);
      else subset.move(stance >> 2, from);
    }
    return false;
  }

  /** Removes the free-standing crates and queues the position. Returns true if the corral is now open or finished. */
  #enqueue(given: number): boolean {
    const subset = this.#subset;
    const { count, crates, floor } = subset;
    if (subset.regionSize + count === floor.size) return true;
    for (let slot = count - 1; slot >= 0; slot--) if (this.#isFreeStanding(crates[slot])) subset.remove(crates[slot]);
    if (subset.count < count) subset.placeWorker(subset.worker);
    const requiredTarget = given === NO_TARGET || subset.blocked[given] || subset.reaches(given) ? NO_TARGET : given;
    if (requiredTarget === NO_TARGET && this.#isFinished()) return true;
    const { high } = subset;
    const low = subset.low ^ requiredTarget;
    const known = this.#verdicts.get(high, low);
    if (known === OPENS) return true;
    if (known === LOST || this.#seen.setIfAbsent(high, low, 0) !== ABSENT) return false;
    const store = ensureCapacity(this.#store, this.#end + FIELDS + subset.count);
    this.#store = store;
    this.#heap.push(this.#end, subset.count * floor.size - subset.regionSize);
    store[this.#end++] = high;
    store[this.#end++] = low;
    store[this.#end++] = subset.worker;
    store[this.#end++] = requiredTarget;
    store[this.#end++] = subset.count;
    for (let slot = 0; slot < subset.count; slot++) store[this.#end++] = crates[slot];
    return false;
  }

  /** Returns whether the worker can reach every side of a crate that is not a wall. Such a crate closes nothing off. */
  #isFreeStanding(crate: number): boolean {
    const { next, wall } = this.#subset.floor;
    for (let edge = 4 * crate; edge < 4 * crate + 4; edge++)
      if (next[edge] !== wall && !this.#subset.reaches(next[edge])) return false;
    return true;
  }
}
