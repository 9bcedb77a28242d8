import type { Budget } from "../../../core/budget.ts";
import { withRoom } from "../../../search/grow.ts";
import { Heap } from "../../../search/heap.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { Corrals } from "../solver/corrals.ts";
import type { Floor } from "../solver/floor.ts";
import { PUSH, type Way } from "../solver/hauls.ts";
import { Position } from "../solver/position.ts";
import { SquareSet } from "../solver/square-set.ts";
import { UrgentCrates } from "../solver/urgent.ts";
import { Freeze } from "./freeze.ts";

/** In place of an errand that has been run, or was never set. */
const NO_ERRAND = -1;

/** The fields of a stored position, which its crates' squares follow. */
const HIGH = 0;
const LOW = 1;
const WORKER = 2;
const ERRAND = 3;
const COUNT = 4;
const FIELDS = 5;

/** Verdicts. A higher number counts how often a position has come up without one. */
const LOST = 0;
const OPENS = 1;
const UNKNOWN = 2;

/** How many positions a search may expand the first time, and how many more for each time that it was asked for. */
const FIRST_EFFORT = 20;
const EFFORT_PER_ASKING = 2;
/** More crates than this are seldom settled, and more corrals are met only on huge floors. */
const MOST_CRATES = 24;
const MOST_CORRALS = 24;

/**
 * Keeps only the crates around a corral, and searches for a way to open it or finish it. Taking crates away never makes
 * a position harder, so if there is none, the whole position is lost. An empty target in the corral is an errand: the
 * worker or a crate must get to it before the crates count as finished. It works for pulls as for pushes.
 */
export class CorralSearch {
  /** After `condemns`, the crates at fault. */
  readonly fence: SquareSet;
  readonly #budget: Budget;
  readonly #way: Way;
  readonly #nearest: Uint16Array;
  readonly #barred: Uint8Array;
  readonly #part: Position;
  readonly #corrals: Corrals;
  readonly #urgent: UrgentCrates;
  readonly #freeze: Freeze;
  readonly #zone: SquareSet;
  readonly #verdicts = new StateTable();
  #seen = new StateTable(128);
  readonly #heap = new Heap();
  /** Positions one after another. */
  #store = new Int32Array(1024);
  #end = 0;
  #errand = NO_ERRAND;
  readonly #pushes: Int32Array;

  /** `nearest` and `barred` are as a `Side` has them. */
  constructor(floor: Floor, budget: Budget, way: Way = PUSH, nearest = floor.toGoal, barred = floor.isDead) {
    this.#budget = budget;
    this.#way = way;
    this.#nearest = nearest;
    this.#barred = barred;
    this.#part = new Position(floor);
    this.#corrals = new Corrals(this.#part);
    this.#urgent = new UrgentCrates(this.#part, this.#corrals);
    this.#freeze = new Freeze(floor);
    this.fence = new SquareSet(floor.size);
    this.#zone = new SquareSet(floor.size);
    this.#pushes = new Int32Array(4 * floor.crates.length);
  }

  get bytes(): number {
    return this.#verdicts.bytes + this.#store.byteLength + this.#seen.bytes;
  }

  /** The position's corrals must have been found. */
  condemns(position: Position, corrals: Corrals, effort = FIRST_EFFORT): boolean {
    const { fence } = this;
    const count = Math.min(corrals.count, MOST_CORRALS);
    for (let corral = 0; corral < count; corral++) {
      fence.clear();
      corrals.addFence(corral, fence);
      for (let index = fence.size - 1; index >= 0; index--) this.#addCratesBeside(position, fence.squares[index]);
      this.#errand = this.#errandIn(position, corrals, corral);
      if (this.isLost(fence.squares, fence.size, position.worker, effort)) return true;
    }
    this.#zone.clear();
    for (let corral = 0; corral < count; corral++) {
      const seed = corrals.seeds[corral];
      if (this.#zone.has(seed)) continue;
      this.#fenceZone(position, corrals, seed);
      this.#errand = this.#errandIn(position, corrals, corral);
      if (this.isLost(fence.squares, fence.size, position.worker, effort)) return true;
    }
    return false;
  }

  /**
   * Whether these crates alone are proved to be lost, with the errand of the corral last tested. A question that keeps
   * coming up earns a longer search.
   */
  isLost(crates: ArrayLike<number>, count: number, worker: number, effort: number): boolean {
    if (count > MOST_CRATES) return false;
    const part = this.#part;
    part.load(crates, 0, count);
    part.placeWorker(worker);
    this.#budget.spend(0.3 + part.regionSize / 80);
    const { high } = part;
    const low = part.low ^ this.#errand;
    const known = this.#verdicts.get(high, low);
    if (known === LOST || known === OPENS) return known === LOST;
    const askings = known === ABSENT ? 1 : known - UNKNOWN + 1;
    const isDue = askings === 1 || (askings >= 16 && (askings & (askings - 1)) === 0);
    const verdict = isDue ? this.#search(effort + EFFORT_PER_ASKING * askings) : UNKNOWN;
    this.#verdicts.set(high, low, verdict === UNKNOWN ? UNKNOWN + askings : verdict);
    return verdict === LOST;
  }

  /** An empty target in the corral. In a part of a position, it may hold one of the crates that were left out. */
  #errandIn(position: Position, corrals: Corrals, corral: number): number {
    const targets = this.#way === PUSH ? position.floor.goals : position.floor.crates;
    for (let index = 0; index < targets.length && position.isWhole; index++) {
      const target = targets[index];
      if (!position.blocked[target] && !position.reaches(target) && corrals.at(target) === corral) return target;
    }
    return NO_ERRAND;
  }

  /** Pulls must also leave the worker where he starts. */
  #isFinished(): boolean {
    const part = this.#part;
    for (let slot = 0; slot < part.count; slot++) if (this.#nearest[part.crates[slot]] > 0) return false;
    return this.#way === PUSH || part.reaches(part.floor.worker);
  }

  #addCratesBeside({ blocked, floor }: Position, square: number): void {
    for (let edge = 4 * square; edge < 4 * square + 4; edge++)
      if (blocked[floor.next[edge]] && floor.next[edge] !== floor.wall) this.fence.add(floor.next[edge]);
  }

  /** Takes the crates of all that is out of the worker's reach and joined to the seed. */
  #fenceZone(position: Position, corrals: Corrals, seed: number): void {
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
        if (next[edge] !== wall && !position.reaches(next[edge])) zone.add(corrals.tokenOf(next[edge]));
    }
  }

  /** Fewest crates first, then the most room for the worker. */
  #search(effort: number): number {
    const heap = this.#heap;
    if (this.#seen.size > 120) this.#seen = new StateTable(128);
    else this.#seen.clear();
    heap.size = this.#end = 0;
    if (this.#offer(this.#errand)) return OPENS;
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
    this.#part.load(this.#store, at + FIELDS, at + FIELDS + this.#store[at + COUNT]);
  }

  /** Returns whether some push opens the corral. */
  #expand(at: number): boolean {
    const part = this.#part;
    const urgent = this.#urgent;
    const pushes = this.#pushes;
    const { next, size } = part.floor;
    const way = this.#way;
    this.#load(at);
    part.placeWorker(this.#store[at + WORKER]);
    if (way === PUSH) {
      this.#corrals.find();
      urgent.find();
    }
    const movable = way === PUSH ? urgent : part;
    const { count } = part;
    let total = 0;
    for (let slot = 0; slot < movable.count; slot++) {
      for (let side = 0; side < 4; side++) {
        const stance = part.stanceAfter(movable.crates[slot], side, way, this.#barred);
        if (stance < 0 || (way === PUSH && this.#freeze.forbids(part.blocked, next[stance], stance >> 2))) continue;
        pushes[total++] = stance;
      }
    }
    this.#budget.spend(size / 50);
    for (let index = 0; index < total; index++) {
      const stance = pushes[index];
      const from = next[stance ^ way ^ 2];
      part.haul(from, stance);
      this.#budget.spend(0.3 + part.regionSize / 80);
      const isFreed = this.#isLoose(stance >> 2);
      if (this.#offer(this.#store[at + ERRAND])) return true;
      // Without the crate, the position is no harder than after any other push.
      if (isFreed) break;
      if (part.count < count) this.#load(at);
      else part.move(stance >> 2, from);
    }
    return false;
  }

  /** Drops the loose crates and queues what is left. Returns whether there is nothing left to do. */
  #offer(given: number): boolean {
    const part = this.#part;
    const { count, crates, floor } = part;
    if (part.regionSize + count === floor.size) return true;
    for (let slot = count - 1; slot >= 0; slot--) if (this.#isLoose(crates[slot])) part.remove(crates[slot]);
    if (part.count < count) part.placeWorker(part.worker);
    const errand = given === NO_ERRAND || part.blocked[given] || part.reaches(given) ? NO_ERRAND : given;
    if (errand === NO_ERRAND && this.#isFinished()) return true;
    const { high } = part;
    const low = part.low ^ errand;
    const known = this.#verdicts.get(high, low);
    if (known === OPENS) return true;
    if (known === LOST || this.#seen.add(high, low, 0) !== ABSENT) return false;
    const store = withRoom(this.#store, this.#end + FIELDS + part.count);
    this.#store = store;
    this.#heap.push(this.#end, part.count * floor.size - part.regionSize);
    store[this.#end++] = high;
    store[this.#end++] = low;
    store[this.#end++] = part.worker;
    store[this.#end++] = errand;
    store[this.#end++] = part.count;
    for (let slot = 0; slot < part.count; slot++) store[this.#end++] = crates[slot];
    return false;
  }

  /** A crate that the worker can walk all round fences nothing off. */
  #isLoose(crate: number): boolean {
    const { next, wall } = this.#part.floor;
    for (let edge = 4 * crate; edge < 4 * crate + 4; edge++)
      if (next[edge] !== wall && !this.#part.reaches(next[edge])) return false;
    return true;
  }
}
