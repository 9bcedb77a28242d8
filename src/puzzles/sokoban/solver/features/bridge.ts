// Two routes, one pushed from the start and one pulled from the end, are mended until they meet. Each round clears both
// of their hauls around a spot where their ends differ, and searches that part of the floor again.
import type { Random } from "../../../../core/random.ts";
import { PULL, PUSH, reverseOf, type Way } from "../hauls.ts";
import type { Workshop } from "../workshop.ts";
import { clear, endOf, extend, type Spot, spotAround } from "./mending.ts";
import { Nearness } from "./nearness.ts";
import { ADVISORS, ORDERS } from "./ranking.ts";
import { FeatureSearch, type Haul, type Route, type Style } from "./search.ts";

type Routes = Record<Way, Route>;

const WAYS: readonly Way[] = [PUSH, PULL];

// On 36 levels that nothing else solved, many short searches did better than a few long ones. Neither more slack and
// rounds nor dearer corrals made a difference.
const FIRST_PATIENCE = 60;
const PATIENCES = [4, 8, 8, 16, 40];
const IDLE_ROUNDS = 25;
const NOISE = 4;
/** In pushes: what a crate out of place and a corral add to the gap, and the bound on how much a round may widen it. */
const GAP = { crate: 4, corral: 3 };
const SLACK = 4;

export class Bridge {
  readonly #shop: Workshop;
  readonly #random: Random;
  readonly #guides: Record<Way, Nearness>;

  constructor(shop: Workshop, random: Random) {
    this.#shop = shop;
    this.#random = random;
    this.#guides = { [PUSH]: new Nearness(shop, PUSH), [PULL]: new Nearness(shop, PULL) };
  }

  get bytes(): number {
    return this.#guides[PUSH].bytes + this.#guides[PULL].bytes;
  }

  /** Builds towards a route from the level's other end, and mends both for as long as that brings them nearer. */
  *buildTo(route: Route, way: Way): Generator<number> {
    const random = this.#random;
    const style: Style = {
      order: random.pick([ORDERS.placed, ORDERS.openPlaced, ORDERS.openNear]),
      advisors: ADVISORS.left | ADVISORS.corrals | ADVISORS.guide,
      forgives: random.below(2) > 0,
      noise: NOISE,
      random,
    };
    const other = yield* this.#approach(route, reverseOf(way), style, FIRST_PATIENCE);
    if (!other) return;
    let routes: Routes = way === PUSH ? { [PUSH]: route, [PULL]: other } : { [PUSH]: other, [PULL]: route };
    let gap = this.#gapOf(routes);
    for (let idle = 0, least = gap; idle < IDLE_ROUNDS; idle++) {
      const mended = yield* this.#mend(routes, style);
      const now = this.#gapOf(mended);
      if (now <= gap + random.below(SLACK)) [routes, gap] = [mended, now];
      if (now < least) [least, idle] = [now, 0];
    }
  }

  *#mend(routes: Routes, style: Style): Generator<number, Routes> {
    const shop = this.#shop;
    const random = this.#random;
    const { area, focus } = this.#pickSpot(routes);
    const mended = { ...routes };
    const waiting: Record<Way, Haul[]> = { [PUSH]: [], [PULL]: [] };
    for (const way of random.pick([[PUSH], [PULL], WAYS, []] as const)) {
      [mended[way], waiting[way]] = clear(shop, way, routes[way], area);
      yield this.bytes;
    }
    const patience = random.pick(PATIENCES);
    for (const way of random.shuffled(WAYS)) {
      const local = { ...style, focus, origin: endOf(mended[way]) };
      const onward = yield* this.#approach(mended[reverseOf(way)], way, local, patience);
      const hauls = mended[way].hauls.concat(onward?.hauls ?? []);
      [mended[way]] = extend(shop, way, { ...mended[way], hauls }, waiting[way]);
      yield this.bytes;
    }
    return mended;
  }

  #pickSpot(routes: Routes): Spot {
    const [ahead, back] = WAYS.map((way) => this.#cratesAfter(routes[way]));
    const troubles = [...ahead, ...back].filter((crate) => ahead.includes(crate) !== back.includes(crate));
    return spotAround(this.#shop, troubles, this.#random);
  }

  #approach(route: Route, way: Way, style: Style, patience: number): Generator<number, Route | undefined> {
    this.#guides[way].aimAt(this.#cratesAfter(route));
    return new FeatureSearch(this.#shop, this.#guides[way], style).climb(patience, this.bytes);
  }

  #cratesAfter(route: Route): Uint16Array {
    this.#shop.goTo(endOf(route));
    return this.#shop.position.crates.slice();
  }

  /** How far apart the routes' ends are. Corrals at either count too, as they tend to stand in the way. */
  #gapOf(routes: Routes): number {
    const { corrals } = this.#shop;
    const guide = this.#guides[PUSH];
    guide.aimAt(this.#cratesAfter(routes[PULL]));
    corrals.find();
    const { count } = corrals;
    this.#shop.goTo(endOf(routes[PUSH]));
    corrals.find();
    guide.study();
    return guide.distance + GAP.crate * guide.left + GAP.corral * (count + corrals.count);
  }
}
