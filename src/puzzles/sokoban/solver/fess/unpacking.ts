// Finds a packing order by searching backwards. A FESS search with this heuristic pulls the crates off the goals, and
// its route in reverse is an order in which the goals can be filled.
//
// A crate is removed from the board as soon as it can be pulled to a sink, which is a starting square that is far
// enough from the goals. Each sink takes one crate. For a plan in the other direction, goals and starting squares
// change places.
import type { MoveMode } from "../board/hauls.ts";
import { walkDistancesFrom } from "../board/walk-distances.ts";
import { BipartiteMatcher, flipBit, hasBit } from "../bounds/bipartite-matching.ts";
import { ReachableTargetFinder } from "../bounds/reachable-targets.ts";
import type { SearchContext } from "../context.ts";
import type { LevelEnd } from "../level-end.ts";
import type { ProgressFeatures, ProgressHeuristic } from "./heuristic.ts";
import type { PackingLayer, PackingPlan } from "./packing-order.ts";
import { type HaulRoute, NO_NODE } from "./search.ts";

/** A crate more than this many steps from the goals counts as out of the way. */
const FAR = 20;
/** The most work to spend on removing unnecessary hauls from one plan. */
const TRIMMING_WORK = 50_000;

/**
 * The sinks are the starting squares at least `margin` steps from the goals. With an infinite margin there are no
 * sinks, and the crates are only spread out.
 */
export class UnpackingHeuristic implements ProgressHeuristic {
  readonly mode: MoveMode;
  remaining = 0;
  outOfPlan = 0;
  distance = 0;
  readonly #context: SearchContext;
  readonly #levelEnd: LevelEnd;
  readonly #matcher: BipartiteMatcher;
  readonly #reachable: Int32Array;
  /** The sinks, as indices into the starting squares, with the farthest first. */
  readonly #sinks: number[];
  /** For each square, what a crate there adds to each of the three features. */
  readonly #remainingAt: Uint8Array;
  readonly #outOfPlanAt: Uint8Array;
  readonly #distanceAt: Int32Array;
  /** For each node, the bit set of the starting squares that have not taken a crate yet. */
  readonly #open: Int32Array[] = [];
  readonly #all: Int32Array;

  constructor(context: SearchContext, mode: MoveMode, margin: number) {
    const { floor } = context;
    this.mode = mode;
    this.#context = context;
    this.#levelEnd = context.levelEnd(mode);
    const { targets, crates } = this.#levelEnd;
    this.#matcher = new BipartiteMatcher(targets.length);
    this.#all = new Int32Array(this.#matcher.words).fill(-1);
    this.#reachable = new ReachableTargetFinder(floor, context.haulSearch, targets, mode).find(floor.emptyBoard()).bits;
    const walks = walkDistancesFrom(floor, crates);
    this.#sinks = [...targets.keys()]
      .filter((target) => walks[targets[target]] >= margin)
      .sort((a, b) => walks[targets[b]] - walks[targets[a]]);
    this.#remainingAt = new Uint8Array(floor.size).fill(1);
    if (Number.isFinite(margin))
      for (const target of targets) if (walks[target] < margin) this.#remainingAt[target] = 0;
    this.#outOfPlanAt = this.#remainingAt.map((remaining, square) => (walks[square] === 0 ? remaining : 0));
    this.#distanceAt = walks.map((steps) => Math.max(0, FAR - steps));
  }

  prepareNode(node: number, parent: number): boolean {
    const before = parent === NO_NODE ? this.#all : this.#open[parent];
    if (!this.#canMatch(before)) return false;
    const open = before.slice();
    this.#open[node] = this.#removeLayers(open).length > 0 ? open : before;
    return true;
  }

  evaluate(): boolean {
    const { crates, count } = this.#context.position;
    this.remaining = this.outOfPlan = this.distance = 0;
    for (let slot = 0; slot < count; slot++) {
      this.remaining += this.#remainingAt[crates[slot]];
      this.outOfPlan += this.#outOfPlanAt[crates[slot]];
      this.distance += this.#distanceAt[crates[slot]];
    }
    return true;
  }

  evaluateHaul(from: number, stance: number, after: ProgressFeatures): boolean {
    const to = stance >> 2;
    after.remaining = this.remaining - this.#remainingAt[from] + this.#remainingAt[to];
    after.outOfPlan = this.outOfPlan - this.#outOfPlanAt[from] + this.#outOfPlanAt[to];
    after.distance = this.distance - this.#distanceAt[from] + this.#distanceAt[to];
    // Without sinks, moving a crate further from the goals is the only kind of progress.
    return this.#sinks.length === 0 && after.distance < this.distance;
  }

  /**
   * Turns a route into a plan by reversing it. Unnecessary hauls are dropped first, because the follower would have to
   * repeat each one. A strict plan fixes the order even of crates that could be placed in any order.
   */
  planOf(route: HaulRoute, isStrict: boolean): PackingPlan {
    const { budget } = this.#context;
    const { hauls } = route;
    let kept = hauls;
    let plan = this.#replay(route, isStrict) ?? [];
    const quality = this.#quality();
    const end = budget.work + TRIMMING_WORK;
    for (let index = hauls.length - 1; index >= 0 && budget.work < end && budget.spend(); index--) {
      const { from, stance } = kept[index];
      const onward = kept.findIndex((haul, at) => at > index && haul.from === stance >> 2);
      const fewer = (onward < 0 ? kept : kept.with(onward, { ...kept[onward], from })).toSpliced(index, 1);
      const shorter = this.#replay({ ...route, hauls: fewer }, isStrict);
      if (shorter && this.#quality().every((value, at) => value <= quality[at])) [kept, plan] = [fewer, shorter];
    }
    return plan;
  }

  #quality(): number[] {
    this.evaluate();
    this.#context.corrals.find();
    return [this.remaining, this.outOfPlan, this.#context.corrals.count];
  }

  /**
   * Replays a route and returns its plan, or undefined if a haul is impossible. Hauls of removed crates are skipped.
   */
  #replay(route: HaulRoute, isStrict: boolean): PackingPlan | undefined {
    const { position, haulSearch, budget } = this.#context;
    const open = this.#all.slice();
    const layers: PackingLayer[] = [];
    const recordLayers = () => {
      const { worker } = position;
      let squares = Array.from(position.crates.subarray(0, position.count));
      layers.push({ squares, worker });
      const removed = this.#removeLayers(open);
      for (const gone of isStrict ? removed.flat().map((crate) => [crate]) : removed) {
        squares = squares.filter((square) => !gone.includes(square));
        layers.push({ squares, worker });
      }
    };
    this.#context.loadLevelEnd(this.mode, route.worker);
    recordLayers();
    for (const { from, stance } of route.hauls) {
      if (!position.blocked[from]) continue;
      if (!position.canMove(from, this.mode, this.#levelEnd.barred)) return undefined;
      haulSearch.searchCrate(position.blocked, from, position.worker, this.mode, this.#levelEnd.barred);
      if (!budget.spend(5 + haulSearch.work) || !haulSearch.reachesStance(stance)) return undefined;
      position.applyHaul(from, stance);
      recordLayers();
    }
    return layers.filter(({ squares }) => squares.length > 0).reverse();
  }

  /**
   * Removes every crate that can reach a sink, layer by layer. The crates of one layer could be removed in any order.
   */
  #removeLayers(open: Int32Array): number[][] {
    const layers: number[][] = [];
    for (let layer = this.#removeLayer(open); layer.length > 0; layer = this.#removeLayer(open)) layers.push(layer);
    return layers;
  }

  #removeLayer(open: Int32Array): number[] {
    const { position, haulSearch, budget } = this.#context;
    const { barred, targets } = this.#levelEnd;
    const openSinks = this.#sinks.filter((sink) => hasBit(open, sink));
    const candidates: { crate: number; sinks: number[] }[] = [];
    this.#context.updateGroups();
    for (let slot = 0; slot < position.count && openSinks.length > 0; slot++) {
      const crate = position.crates[slot];
      if (!position.canMove(crate, this.mode, barred)) continue;
      this.#context.searchHauls(crate, this.mode, barred);
      if (!budget.spend(openSinks.length / 64)) return [];
      const sinks = openSinks.filter((sink) => haulSearch.reaches(targets[sink]));
      if (sinks.length > 0) candidates.push({ crate, sinks });
    }
    const layer: number[] = [];
    for (const { crate, sinks } of candidates.sort((a, b) => a.sinks.length - b.sinks.length)) {
      position.remove(crate);
      if (sinks.some((sink) => hasBit(open, sink) && this.#useSink(open, sink))) layer.push(crate);
      else position.add(crate);
    }
    if (candidates.length > 0) position.placeWorker(position.worker);
    return layer;
  }

  /** Marks a sink as used, if the remaining crates can still be matched without it. Returns whether it did. */
  #useSink(open: Int32Array, sink: number): boolean {
    flipBit(open, sink);
    if (this.#context.budget.spend(0.2) && this.#canMatch(open)) return true;
    flipBit(open, sink);
    return false;
  }

  #canMatch(open: Int32Array): boolean {
    const { position, budget } = this.#context;
    this.#matcher.begin(this.#reachable, open);
    const canMatch = this.#matcher.placeAll(position.crates, position.count);
    budget.spend(this.#matcher.tries / 32);
    return canMatch;
  }
}
