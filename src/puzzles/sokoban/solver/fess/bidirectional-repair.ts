// Joins two partial routes: one made of pushes from the start, and one made of pulls from the solved position.
//
// This is a large-neighbourhood search. Each round picks a region where the last positions of the two routes differ,
// removes hauls there, and extends each route towards the other with a short FESS search. The level is solved when the
// routes meet in the transposition table.
import type { Random } from "../../../../core/util/random.ts";
import { type MoveMode, oppositeMode, PULL, PUSH } from "../board/hauls.ts";
import type { SearchContext } from "../context.ts";
import { DistanceHeuristic } from "./distance-heuristic.ts";
import { ADVISORS, FEATURE_ORDERS } from "./features.ts";
import { appendHauls, lastEntryOf, pickRegionAround, type RepairRegion, removeHaulsIn } from "./route-repair.ts";
import { type FessOptions, FessSearch, type Haul, type HaulRoute } from "./search.ts";

type Routes = Record<MoveMode, HaulRoute>;

const MODES: readonly MoveMode[] = [PUSH, PULL];

// A search's patience is how many positions in a row it may visit without improving. On 36 levels that nothing else
// solved, many short searches did better than a few long ones. More slack, more rounds and a higher cost for corrals
// made no difference.
const FIRST_PATIENCE = 60;
const PATIENCES = [4, 8, 8, 16, 40];
const IDLE_ROUNDS = 25;
const NOISE = 4;
/**
 * The gap between two routes is measured in pushes. `GAP` says what a misplaced crate and a corral add to it. A round
 * is accepted only if it widens the gap by at most a random amount below `SLACK`.
 */
const GAP = { crate: 4, corral: 3 };
const SLACK = 4;

export class BidirectionalRepair {
  readonly #context: SearchContext;
  readonly #random: Random;
  readonly #heuristics: Record<MoveMode, DistanceHeuristic>;

  constructor(context: SearchContext, random: Random) {
    this.#context = context;
    this.#random = random;
    this.#heuristics = { [PUSH]: new DistanceHeuristic(context, PUSH), [PULL]: new DistanceHeuristic(context, PULL) };
  }

  get bytes(): number {
    return this.#heuristics[PUSH].bytes + this.#heuristics[PULL].bytes;
  }

  /** Searches towards `route` from the other end of the level, and then repairs both routes while the gap shrinks. */
  *connect(route: HaulRoute, mode: MoveMode): Generator<number> {
    const random = this.#random;
    const options: FessOptions = {
      order: random.pick([
        FEATURE_ORDERS.remainingFirst,
        FEATURE_ORDERS.corralsThenRemaining,
        FEATURE_ORDERS.corralsThenDistance,
      ]),
      advisors: ADVISORS.remaining | ADVISORS.corrals | ADVISORS.heuristic,
      resetsWeight: random.below(2) > 0,
      noise: NOISE,
      random,
    };
    const other = yield* this.#searchTowards(route, oppositeMode(mode), options, FIRST_PATIENCE);
    if (!other) return;
    let routes: Routes = mode === PUSH ? { [PUSH]: route, [PULL]: other } : { [PUSH]: other, [PULL]: route };
    let gap = this.#gapOf(routes);
    for (let idle = 0, least = gap; idle < IDLE_ROUNDS; idle++) {
      const repaired = yield* this.#repairOnce(routes, options);
      const now = this.#gapOf(repaired);
      if (now <= gap + random.below(SLACK)) [routes, gap] = [repaired, now];
      if (now < least) [least, idle] = [now, 0];
    }
  }

  *#repairOnce(routes: Routes, options: FessOptions): Generator<number, Routes> {
    const context = this.#context;
    const random = this.#random;
    const { area, focus } = this.#pickRegion(routes);
    const repaired = { ...routes };
    const waiting: Record<MoveMode, Haul[]> = { [PUSH]: [], [PULL]: [] };
    for (const mode of random.pick([[PUSH], [PULL], MODES, []] as const)) {
      [repaired[mode], waiting[mode]] = removeHaulsIn(context, mode, routes[mode], area);
      yield this.bytes;
    }
    const patience = random.pick(PATIENCES);
    for (const mode of random.shuffled(MODES)) {
      const local = { ...options, focus, origin: lastEntryOf(repaired[mode]) };
      const onward = yield* this.#searchTowards(repaired[oppositeMode(mode)], mode, local, patience);
      const hauls = repaired[mode].hauls.concat(onward?.hauls ?? []);
      [repaired[mode]] = appendHauls(context, mode, { ...repaired[mode], hauls }, waiting[mode]);
      yield this.bytes;
    }
    return repaired;
  }

  #pickRegion(routes: Routes): RepairRegion {
    const [ahead, back] = MODES.map((mode) => this.#cratesAfter(routes[mode]));
    const differing = [...ahead, ...back].filter((crate) => ahead.includes(crate) !== back.includes(crate));
    return pickRegionAround(this.#context, differing, this.#random);
  }

  #searchTowards(
    route: HaulRoute,
    mode: MoveMode,
    options: FessOptions,
    patience: number,
  ): Generator<number, HaulRoute | undefined> {
    this.#heuristics[mode].setTargets(this.#cratesAfter(route));
    return new FessSearch(this.#context, this.#heuristics[mode], options).runUntilStalled(patience, this.bytes);
  }

  #cratesAfter(route: HaulRoute): Uint16Array {
    this.#context.loadEntry(lastEntryOf(route));
    return this.#context.position.crates.slice();
  }

  /**
   * Measures how far apart the routes' last positions are. Corrals in either count too, as they tend to block the way.
   */
  #gapOf(routes: Routes): number {
    const { corrals } = this.#context;
    const heuristic = this.#heuristics[PUSH];
    heuristic.setTargets(this.#cratesAfter(routes[PULL]));
    corrals.find();
    const { count } = corrals;
    this.#context.loadEntry(lastEntryOf(routes[PUSH]));
    corrals.find();
    heuristic.evaluate();
    return heuristic.distance + GAP.crate * heuristic.remaining + GAP.corral * (count + corrals.count);
  }
}
