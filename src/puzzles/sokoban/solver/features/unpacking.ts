import type { Way } from "../hauls.ts";
import { flipBit, hasBit, Matchmaker } from "../matchmaker.ts";
import { Prospector } from "../prospects.ts";
import type { Side } from "../side.ts";
import { walksFrom } from "../walks.ts";
import type { Workshop } from "../workshop.ts";
import type { Guide, Standing } from "./guide.ts";
import type { Layer, Plan } from "./plan.ts";
import { NO_NODE, type Route } from "./search.ts";

/** A crate further than this many steps from the goals counts as out of the way. */
const FAR = 20;
/** The most work for taking needless hauls out of one plan. */
const TRIMMING = 50_000;

/**
 * Leads a search that pulls crates off the goals, to learn in what order they can be packed. A crate that can be pulled
 * to a sink vanishes and uses the sink up: a sink is a starting square at least `margin` steps from the goals. With an
 * infinite margin the crates are merely spread out. For a plan in the other direction, goals and starts change places.
 */
export class Unpacking implements Guide {
  readonly way: Way;
  left = 0;
  strays = 0;
  distance = 0;
  readonly #shop: Workshop;
  readonly #side: Side;
  readonly #matchmaker: Matchmaker;
  readonly #prospects: Int32Array;
  /** As indices of starting squares, farthest first. */
  readonly #sinks: number[];
  /** By square, what a crate there adds to each part of the standing. */
  readonly #lefts: Uint8Array;
  readonly #strays: Uint8Array;
  readonly #distances: Int32Array;
  /** By node, the set of the starting squares that are not used up. */
  readonly #open: Int32Array[] = [];
  readonly #all: Int32Array;

  constructor(shop: Workshop, way: Way, margin: number) {
    const { floor } = shop;
    this.way = way;
    this.#shop = shop;
    this.#side = shop.side(way);
    const { targets, crates } = this.#side;
    this.#matchmaker = new Matchmaker(targets.length);
    this.#all = new Int32Array(this.#matchmaker.words).fill(-1);
    this.#prospects = new Prospector(floor, shop.hauls, targets, way).prospects(floor.emptyBoard()).bits;
    const walks = walksFrom(floor, crates);
    this.#sinks = [...targets.keys()]
      .filter((target) => walks[targets[target]] >= margin)
      .sort((a, b) => walks[targets[b]] - walks[targets[a]]);
    this.#lefts = new Uint8Array(floor.size).fill(1);
    if (Number.isFinite(margin)) for (const target of targets) if (walks[target] < margin) this.#lefts[target] = 0;
    this.#strays = this.#lefts.map((left, square) => (walks[square] === 0 ? left : 0));
    this.#distances = walks.map((steps) => Math.max(0, FAR - steps));
  }

  arrive(node: number, parent: number): boolean {
    const before = parent === NO_NODE ? this.#all : this.#open[parent];
    if (!this.#canMatch(before)) return false;
    const open = before.slice();
    this.#open[node] = this.#peelAll(open).length > 0 ? open : before;
    return true;
  }

  study(): boolean {
    const { crates, count } = this.#shop.position;
    this.left = this.strays = this.distance = 0;
    for (let slot = 0; slot < count; slot++) {
      this.left += this.#lefts[crates[slot]];
      this.strays += this.#strays[crates[slot]];
      this.distance += this.#distances[crates[slot]];
    }
    return true;
  }

  foresee(from: number, stance: number, after: Standing): boolean {
    const to = stance >> 2;
    after.left = this.left - this.#lefts[from] + this.#lefts[to];
    after.strays = this.strays - this.#strays[from] + this.#strays[to];
    after.distance = this.distance - this.#distances[from] + this.#distances[to];
    // Where no crate can vanish, progress is getting them further off.
    return this.#sinks.length === 0 && after.distance < this.distance;
  }

  /**
   * The route backwards, less the hauls that it can do without, as a follower would have to copy each one. A strict plan
   * fixes the order even of crates that could go in any.
   */
  planOf(route: Route, isStrict: boolean): Plan {
    const { budget } = this.#shop;
    const { hauls } = route;
    let kept = hauls;
    let plan = this.#replay(route, isStrict) ?? [];
    const merits = this.#merits();
    const end = budget.work + TRIMMING;
    for (let index = hauls.length - 1; index >= 0 && budget.work < end && budget.spend(); index--) {
      const { from, stance } = kept[index];
      const onward = kept.findIndex((haul, at) => at > index && haul.from === stance >> 2);
      const fewer = (onward < 0 ? kept : kept.with(onward, { ...kept[onward], from })).toSpliced(index, 1);
      const shorter = this.#replay({ ...route, hauls: fewer }, isStrict);
      if (shorter && this.#merits().every((merit, at) => merit <= merits[at])) [kept, plan] = [fewer, shorter];
    }
    return plan;
  }

  #merits(): number[] {
    this.study();
    this.#shop.corrals.find();
    return [this.left, this.strays, this.#shop.corrals.count];
  }

  /** Makes the hauls, passing over those of crates that have vanished. Nothing if one cannot be made. */
  #replay(route: Route, isStrict: boolean): Plan | undefined {
    const { position, hauls, budget } = this.#shop;
    const open = this.#all.slice();
    const layers: Layer[] = [];
    const settle = () => {
      const { worker } = position;
      let squares = Array.from(position.crates.subarray(0, position.count));
      layers.push({ squares, worker });
      const peeled = this.#peelAll(open);
      for (const gone of isStrict ? peeled.flat().map((crate) => [crate]) : peeled) {
        squares = squares.filter((square) => !gone.includes(square));
        layers.push({ squares, worker });
      }
    };
    this.#shop.begin(this.way, route.worker);
    settle();
    for (const { from, stance } of route.hauls) {
      if (!position.blocked[from]) continue;
      if (!position.canMove(from, this.way, this.#side.barred)) return undefined;
      hauls.ofCrate(position.blocked, from, position.worker, this.way, this.#side.barred);
      if (!budget.spend(5 + hauls.work) || !hauls.reachesStance(stance)) return undefined;
      position.haul(from, stance);
      settle();
    }
    return layers.filter(({ squares }) => squares.length > 0).reverse();
  }

  /** The crates that vanish, in layers. Those of one layer could have gone in any order. */
  #peelAll(open: Int32Array): number[][] {
    const layers: number[][] = [];
    for (let layer = this.#peel(open); layer.length > 0; layer = this.#peel(open)) layers.push(layer);
    return layers;
  }

  #peel(open: Int32Array): number[] {
    const { position, hauls, budget } = this.#shop;
    const { barred, targets } = this.#side;
    const openSinks = this.#sinks.filter((sink) => hasBit(open, sink));
    const candidates: { crate: number; sinks: number[] }[] = [];
    for (let slot = 0; slot < position.count && openSinks.length > 0; slot++) {
      const crate = position.crates[slot];
      if (!position.canMove(crate, this.way, barred)) continue;
      hauls.ofCrate(position.blocked, crate, position.worker, this.way, barred);
      if (!budget.spend(hauls.work + openSinks.length / 64)) return [];
      const sinks = openSinks.filter((sink) => hauls.reaches(targets[sink]));
      if (sinks.length > 0) candidates.push({ crate, sinks });
    }
    const layer: number[] = [];
    for (const { crate, sinks } of candidates.sort((a, b) => a.sinks.length - b.sinks.length)) {
      position.remove(crate);
      if (sinks.some((sink) => hasBit(open, sink) && this.#take(open, sink))) layer.push(crate);
      else position.add(crate);
    }
    if (candidates.length > 0) position.placeWorker(position.worker);
    return layer;
  }

  /** Uses a sink up, if the crates left can do without it. */
  #take(open: Int32Array, sink: number): boolean {
    flipBit(open, sink);
    if (this.#shop.budget.spend(0.2) && this.#canMatch(open)) return true;
    flipBit(open, sink);
    return false;
  }

  #canMatch(open: Int32Array): boolean {
    const { position, budget } = this.#shop;
    this.#matchmaker.begin(this.#prospects, open);
    const canMatch = this.#matchmaker.placeAll(position.crates, position.count);
    budget.spend(this.#matchmaker.tries / 32);
    return canMatch;
  }
}
