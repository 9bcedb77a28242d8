import type { Random } from "../../../../core/random.ts";
import { PUSH } from "../board/hauls.ts";
import type { SearchContext } from "../context.ts";
import { CandidateHauls, packHaul } from "./candidate-hauls.ts";
import { ADVISORS, type FeatureOrder, type FessFeatures, noFeatures, rankOf, scalesOf } from "./features.ts";
import type { ProgressHeuristic } from "./heuristic.ts";

export interface MoveGeneratorOptions {
  readonly order: FeatureOrder;
  /** A set of `ADVISORS`. */
  readonly advisors: number;
  /** Each haul seems further off by a number below `noise`, so that a second search goes another way. */
  readonly noise?: number;
  readonly random?: Random;
  /** By square, whether a crate there may be moved. */
  readonly focus?: Uint8Array;
}

/** Lists the hauls of positions, each with the rank of where it leads, which it works out without making the haul. */
export class FessMoveGenerator {
  readonly candidates = new CandidateHauls();
  /** Of the position last looked over. */
  readonly features = noFeatures();
  readonly #after = noFeatures();
  readonly #scales: FessFeatures;
  readonly #focus: Uint8Array | undefined;
  readonly #noise: number;
  readonly #salt: number;
  readonly #context: SearchContext;
  readonly #heuristic: ProgressHeuristic;
  readonly #countsHotspots: boolean;
  /** By square, the clashes that one more crate there would have. */
  readonly #hotspotsAt: Int32Array;

  constructor(
    context: SearchContext,
    heuristic: ProgressHeuristic,
    { order, advisors, noise = 0, random, focus }: MoveGeneratorOptions,
  ) {
    this.#context = context;
    this.#heuristic = heuristic;
    this.#countsHotspots = heuristic.mode === PUSH && (advisors & ADVISORS.hotspots) !== 0;
    this.#hotspotsAt = new Int32Array(context.floor.size);
    this.#scales = scalesOf(order);
    this.#focus = focus;
    this.#noise = noise;
    this.#salt = random?.below(2 ** 30) ?? 0;
  }

  /** Adds the hauls of the present position, which has been inspected and studied, and returns its own rank. */
  generate(): number {
    const context = this.#context;
    const { features } = this;
    const heuristic = this.#heuristic;
    features.remaining = heuristic.remaining;
    features.outOfPlan = heuristic.outOfPlan;
    features.distance = heuristic.distance;
    features.corrals = context.corrals.count;
    this.#countObstacles();
    // Crates that must be moved first are moved wherever they are.
    const focus = context.count < context.position.count ? undefined : this.#focus;
    for (let slot = 0; slot < context.count; slot++) {
      const crate = context.crates[slot];
      if ((!focus || focus[crate]) && context.position.canMove(crate, heuristic.mode, context.barred))
        this.#addHaulsOf(crate);
    }
    return rankOf(features, this.#scales);
  }

  #countObstacles(): void {
    const { position, floor, obstacles, budget } = this.#context;
    const { size, isGoal } = floor;
    const { hotspots } = obstacles;
    const { features } = this;
    const hotspotsAt = this.#hotspotsAt.fill(0);
    features.doors = features.hotspots = 0;
    for (let slot = 0; slot < position.count; slot++) {
      const crate = position.crates[slot];
      features.doors += obstacles.isDoor[crate];
      if (!this.#countsHotspots || isGoal[crate]) continue;
      features.hotspots += hotspotsAt[crate];
      for (let square = 0; square < size; square++) hotspotsAt[square] += hotspots[size * crate + square];
      budget.spend(size / 700);
    }
  }

  #addHaulsOf(from: number): void {
    const context = this.#context;
    const { position, haulSearch, floor } = context;
    const { isDoor, hotspots } = context.obstacles;
    const heuristic = this.#heuristic;
    const now = this.features;
    const after = this.#after;
    const hotspotsAt = this.#hotspotsAt;
    haulSearch.searchCrate(position.blocked, from, position.worker, heuristic.mode, context.barred);
    context.budget.spend(haulSearch.work + haulSearch.count / 8);
    const otherCorrals = now.corrals - haulSearch.blocks.parts(from);
    const givesAccess = this.#givesAccess(from);
    for (let index = haulSearch.startCount; index < haulSearch.count; index++) {
      const stance = haulSearch.stances[index];
      const to = stance >> 2;
      if (heuristic.mode === PUSH && to !== from && context.wouldFreeze(from, to)) continue;
      const isFavoured = heuristic.evaluateHaul(from, stance, after);
      after.corrals = otherCorrals + haulSearch.blocks.parts(to);
      after.doors = now.doors - isDoor[from] + isDoor[to];
      after.hotspots = this.#countsHotspots
        ? now.hotspots - hotspotsAt[from] + hotspotsAt[to] - hotspots[floor.size * from + to]
        : 0;
      after.distance += ((Math.imul(Math.imul(from + 1, this.#salt) + to, 0x9e3779b1) >>> 16) * this.#noise) >> 16;
      const haul = packHaul(from, stance, this.#advisors(givesAccess, isFavoured));
      this.candidates.add(haul, rankOf(after, this.#scales), after.remaining > now.remaining);
    }
  }

  #advisors(givesAccess: boolean, isFavoured: boolean): number {
    const now = this.features;
    const after = this.#after;
    if (after.remaining > now.remaining) return 0;
    const main =
      (after.remaining < now.remaining ? ADVISORS.remaining : 0) |
      (after.outOfPlan < now.outOfPlan ? ADVISORS.outOfPlan : 0);
    if (after.corrals > now.corrals) return main;
    return (
      main |
      (after.corrals < now.corrals ? ADVISORS.corrals : 0) |
      (after.doors < now.doors ? ADVISORS.doors : 0) |
      (after.hotspots < now.hotspots ? ADVISORS.hotspots : 0) |
      (givesAccess ? ADVISORS.access : 0) |
      (isFavoured ? ADVISORS.heuristic : 0)
    );
  }

  /** Whether taking the crate away would let the worker into a corral, or let him push a crate next to it. */
  #givesAccess(crate: number): boolean {
    const { position, floor, barred } = this.#context;
    const { next, wall } = floor;
    for (let side = 0; side < 4; side++) {
      const other = next[4 * crate + side];
      if (other === wall || position.reaches(other)) continue;
      const beyond = next[4 * other + side];
      if (!position.blocked[other] || !(position.blocked[beyond] || barred[beyond])) return true;
    }
    return false;
  }
}
