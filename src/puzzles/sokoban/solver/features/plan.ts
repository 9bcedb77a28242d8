import { reverseOf, type Way } from "../hauls.ts";
import { flipBit, Matchmaker } from "../matchmaker.ts";
import type { Side } from "../side.ts";
import type { Workshop } from "../workshop.ts";
import type { Guide, Standing } from "./guide.ts";

/** The squares that hold crates at some point of a plan, and one that the worker can then reach. */
export interface Layer {
  readonly squares: readonly number[];
  readonly worker: number;
}

/** Each layer adds crates to the one before, in any order, or moves one of them. The last is the targets. */
export type Plan = readonly Layer[];

interface Stage extends Layer {
  readonly holds: Uint8Array;
  /** By square, whether the worker may be there: with the same crates, but shut in behind them, he cannot go on. */
  readonly admits: Uint8Array;
  /** The steps that are left once this stage is complete. */
  left: number;
  /** The set of the deliveries that are then still to come. */
  readonly awaited: Int32Array;
  /** How many of its squares are empty in the position studied. */
  missing: number;
}

/** To fill a stage and be shut in by it is worse than to lack its last crate. */
const stepsFrom = (stage: Stage, missing: number, worker: number): number =>
  stage.left + (missing === 0 && !stage.admits[worker] ? 2 : missing);

const NO_CRATE = -1;
/** The `distance` of a position with every crate on a target. It falls as they move away. */
const CROWDED = 2000;

/**
 * Measures progress along a plan: the latest stage that is complete, and how much of the next one is. A step that adds a
 * crate is a delivery, which can come from only some squares, past the crates placed by then. The strays are the crates
 * that cannot be matched with a delivery from where they stand. Crates that wait are better kept away from the targets,
 * so it favours moving the nearest one further off.
 */
export class PlanGuide implements Guide {
  readonly way: Way;
  left = 0;
  strays = 0;
  distance = 0;
  readonly #shop: Workshop;
  readonly #side: Side;
  readonly #stages: Stage[];
  readonly #matchmaker: Matchmaker;
  /** By square, the set of the deliveries that can come from it. */
  readonly #sources: Int32Array;
  /** The indices of the stages that one haul could leave complete, latest first. */
  #near: number[] = [];
  #nearestCrate = NO_CRATE;
  /** What the matchmaker was last asked, and how many deliveries it left without a crate. */
  #matchedStage: Stage | undefined;
  #matchedWithout = NO_CRATE;
  #unmatched = 0;

  constructor(shop: Workshop, way: Way, plan: Plan) {
    const { position } = shop;
    const { size } = shop.floor;
    this.way = way;
    this.#shop = shop;
    this.#side = shop.side(way);
    this.#matchmaker = new Matchmaker(this.#side.targets.length);
    const { words } = this.#matchmaker;
    this.#sources = new Int32Array(size * words);
    // A spare stage at each end saves tests for them.
    this.#stages = [{ squares: [], worker: 0 }, ...plan, plan[plan.length - 1]].map(({ squares, worker }) => {
      const holds = new Uint8Array(size);
      for (const square of squares) holds[square] = 1;
      const admits = new Uint8Array(size);
      position.load(squares);
      position.placeWorker(worker);
      for (const square of position.region.subarray(0, position.regionSize)) admits[square] = 1;
      shop.budget.spend(size / 16);
      return { squares, worker, holds, admits, left: 0, awaited: new Int32Array(words), missing: 0 };
    });
    let deliveries = 0;
    for (let index = plan.length - 1; index >= 0; index--) {
      const [stage, following] = this.#stages.slice(index, index + 2);
      const added = following.squares.filter((square) => !stage.holds[square]);
      stage.left = following.left + added.length;
      stage.awaited.set(following.awaited);
      for (const square of following.squares.length > stage.squares.length ? added : []) {
        // The plan does not tell how its first layer came about.
        this.#findSources(deliveries, square, index === 0 ? undefined : following);
        flipBit(stage.awaited, deliveries++);
      }
    }
  }

  study(): boolean {
    const { position, barred } = this.#shop;
    const { nearest } = this.#side;
    const complete = this.#findStage();
    this.left = stepsFrom(this.#stages[complete + 1], this.#stages[complete + 1].missing, position.worker);
    this.#matchedStage = undefined;
    this.strays = this.#match(this.#stages[complete], NO_CRATE);
    this.distance = CROWDED;
    for (let slot = 0; slot < position.count; slot++) this.distance -= nearest[position.crates[slot]];
    this.#nearestCrate = NO_CRATE;
    for (let slot = 0; slot < this.#shop.count; slot++) {
      const crate = this.#shop.crates[slot];
      const isNearer = this.#nearestCrate === NO_CRATE || nearest[crate] < nearest[this.#nearestCrate];
      if (isNearer && nearest[crate] > 0 && position.canMove(crate, this.way, barred)) this.#nearestCrate = crate;
    }
    return true;
  }

  foresee(from: number, stance: number, after: Standing): boolean {
    const to = stance >> 2;
    const worker = this.#shop.floor.next[stance];
    const { nearest } = this.#side;
    after.distance = this.distance + nearest[from] - nearest[to];
    for (const index of this.#near) {
      const stage = this.#stages[index];
      if (stage.missing + stage.holds[from] - stage.holds[to] > 0 || !stage.admits[worker]) continue;
      const following = this.#stages[index + 1];
      after.left = stepsFrom(following, following.missing + following.holds[from] - following.holds[to], worker);
      after.strays = this.#match(stage, from);
      if (!stage.holds[to] && this.#matchmaker.hasRoomFor(to)) after.strays--;
      break;
    }
    return from === this.#nearestCrate && after.distance < this.distance;
  }

  /** Counts what each stage is missing, and returns the index of the latest that is complete. */
  #findStage(): number {
    const { blocked, count, worker } = this.#shop.position;
    const stages = this.#stages;
    let complete = 0;
    this.#near = [];
    for (let index = stages.length - 1; index >= 0; index--) {
      const stage = stages[index];
      const { squares } = stage;
      stage.missing = 0;
      for (let at = 0; at < squares.length; at++) stage.missing += 1 - blocked[squares[at]];
      if (stage.missing > 1 || index === stages.length - 1) continue;
      if (stage.missing === 0 && stage.admits[worker]) complete = Math.max(complete, index);
      this.#near.push(index);
    }
    this.#shop.budget.spend((stages.length * count) / 400);
    return complete;
  }

  /** How many of the deliveries after a stage cannot be given a crate, if one crate is left out. */
  #match(stage: Stage, without: number): number {
    if (stage === this.#matchedStage && without === this.#matchedWithout) return this.#unmatched;
    const { crates, count } = this.#shop.position;
    const matchmaker = this.#matchmaker;
    this.#matchedStage = stage;
    this.#matchedWithout = without;
    this.#unmatched = count - stage.squares.length;
    matchmaker.begin(this.#sources, stage.awaited);
    for (let slot = 0; slot < count; slot++) {
      const crate = crates[slot];
      if (crate !== without && !stage.holds[crate] && matchmaker.place(crate)) this.#unmatched--;
    }
    matchmaker.loosen();
    this.#shop.budget.spend((matchmaker.tries + count) / 64);
    return this.#unmatched;
  }

  #findSources(delivery: number, square: number, layer: Layer | undefined): void {
    const { floor, hauls, budget } = this.#shop;
    const blocked = floor.emptyBoard();
    for (const placed of layer?.squares ?? []) blocked[placed] = 1;
    if (layer) hauls.ofCrate(blocked, square, layer.worker, reverseOf(this.way), blocked);
    else hauls.fromAny([square], reverseOf(this.way), blocked);
    budget.spend(2 * hauls.work);
    for (let source = 0; source < floor.size; source++)
      if (source === square || hauls.reaches(source)) flipBit(this.#sources, delivery, source * this.#matchmaker.words);
  }
}
