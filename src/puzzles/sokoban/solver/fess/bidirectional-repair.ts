// Joins two partial routes: one made of pushes from the start, and one made of pulls from the solved position.
//
// This is a large-neighbourhood search. Each round picks a region where the last positions of the two routes differ,
// removes hauls there, and extends each route towards the other with a short FESS search. The level is solved when the
// routes meet in the transposition table. Most pairs of routes are soon given up, but the closest pair so far is kept, and
// gets more rounds and longer searches after each new pair.
import type { Random } from "../../../../core/util/random.ts";
import { type MoveMode, oppositeMode, PULL, PUSH } from "../board/hauls.ts";
import type { SearchContext } from "../context.ts";
import { DistanceHeuristic } from "./distance-heuristic.ts";
import { ADVISORS, FEATURE_ORDERS } from "./features.ts";
import { appendHauls, lastEntryOf, pickRegionAround, type RepairRegion, removeHaulsIn } from "./route-repair.ts";
import { type FessOptions, FessSearch, type Haul, type HaulRoute } from "./search.ts";

type Routes = Record<MoveMode, HaulRoute>;

const MODES: readonly MoveMode[] = [PUSH, PULL];

/** Two routes that are being repaired. */
interface RoutePair {
  routes: Routes;
  readonly options: FessOptions;
  /** How far apart the routes' last positions are now, and the least that this has been. */
  gap: number;
  leastGap: number;
  /** The rounds since `leastGap` last fell. */
  idleRounds: number;
}

// A search's patience is how many positions in a row it may visit without improving. Many short searches solve most
// levels sooner than a few long ones, so only the closest pair gets long ones.
const FIRST_PATIENCE = 60;
const SHORT_PATIENCES = [4, 8, 8, 16, 40];
const LONG_PATIENCES = [8, 8, 16, 16, 40, 100, 300];
/** A new pair is given up after this many idle rounds. */
const IDLE_ROUNDS = 25;
/** The closest pair may be a dead end, so its gap counts for more the longer it has been idle. */
const IDLE_ROUNDS_TO_DOUBLE = 200;
/** In one round of this many, a route loses some of its last hauls, instead of those in a region. */
const ROLLBACK_ODDS = 4;
const ROLLBACKS = [1, 2, 4, 8, 16];
/** In one round of this many, the region is chosen around a corral, instead of around a misplaced crate. */
const CORRAL_ODDS = 3;
const NOISE = 4;
/**
 * The gap between two routes is measured in pushes. `GAP` says what a misplaced crate and a corral add to it. A round
 * is accepted only if it widens the gap by at most a random amount below `SLACK`.
 */
const GAP = { crate: 4, corral: 8 };
const SLACK = 10;

export class BidirectionalRepair {
  readonly #context: SearchContext;
  readonly #random: Random;
  readonly #heuristics: Record<MoveMode, DistanceHeuristic>;
  #closest: RoutePair | undefined;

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
    const routes: Routes = mode === PUSH ? { [PUSH]: route, [PULL]: other } : { [PUSH]: other, [PULL]: route };
    const gap = this.#gapOf(routes);
    const pair = { routes, options, gap, leastGap: gap, idleRounds: 0 };
    let rounds = 0;
    for (; pair.idleRounds < IDLE_ROUNDS; rounds++) yield* this.#runRound(pair, SHORT_PATIENCES);
    const agedGap = ({ leastGap, idleRounds }: RoutePair) => leastGap * (1 + idleRounds / IDLE_ROUNDS_TO_DOUBLE);
    if (!this.#closest || agedGap(pair) < agedGap(this.#closest)) this.#closest = pair;
    for (let round = 0; round < rounds / 2; round++) yield* this.#runRound(this.#closest, LONG_PATIENCES);
  }

  *#runRound(pair: RoutePair, patiences: readonly number[]): Generator<number> {
    const routes = yield* this.#repairOnce(pair, this.#random.pick(patiences));
    const gap = this.#gapOf(routes);
    if (gap <= pair.gap + this.#random.below(SLACK)) Object.assign(pair, { routes, gap });
    pair.idleRounds = gap < pair.leastGap ? 0 : pair.idleRounds + 1;
    pair.leastGap = Math.min(pair.leastGap, gap);
  }

  *#repairOnce({ routes, options }: RoutePair, patience: number): Generator<number, Routes> {
    const context = this.#context;
    const random = this.#random;
    let { area, focus } = this.#pickRegion(routes);
    const repaired = { ...routes };
    const waiting: Record<MoveMode, Haul[]> = { [PUSH]: [], [PULL]: [] };
    for (const mode of random.pick([[PUSH], [PULL], MODES, []] as const)) {
      if (random.below(ROLLBACK_ODDS) === 0) {
        repaired[mode] = { ...routes[mode], hauls: routes[mode].hauls.slice(0, -random.pick(ROLLBACKS)) };
        focus = undefined;
      } else [repaired[mode], waiting[mode]] = removeHaulsIn(context, mode, routes[mode], area);
      yield this.bytes;
    }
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
    const context = this.#context;
    const random = this.#random;
    if (random.below(CORRAL_ODDS) === 0) {
      const { corrals } = context;
      context.loadEntry(lastEntryOf(routes[random.pick(MODES)]));
      corrals.find();
      return pickRegionAround(context, [...corrals.seeds.subarray(0, corrals.count)], random);
    }
    const [ahead, back] = MODES.map((mode) => this.#cratesAfter(routes[mode]));
    const differing = [...ahead, ...back].filter((crate) => ahead.includes(crate) !== back.includes(crate));
    return pickRegionAround(context, differing, random);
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
    const { position } = this.#context;
    const heuristic = this.#heuristics[PUSH];
    heuristic.setTargets(this.#cratesAfter(routes[PULL]));
    const corrals = position.countCorrals();
    this.#context.loadEntry(lastEntryOf(routes[PUSH]));
    heuristic.evaluate();
    return heuristic.distance + GAP.crate * heuristic.remaining + GAP.corral * (corrals + position.countCorrals());
  }
}
