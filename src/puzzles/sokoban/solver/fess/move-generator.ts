// Generates the moves of a FESS search. For each haul of a position it computes the features of the resulting position,
// without making the haul, and notes which advisors would recommend it.
import type { Random } from "../../../../core/util/random.ts";
import { PUSH } from "../board/hauls.ts";
import type { SearchContext } from "../context.ts";
import { CandidateHauls, packHaul } from "./candidate-hauls.ts";
import { ADVISORS, type FeatureOrder, type FessFeatures, noFeatures, rankOf, scalesOf } from "./features.ts";
import type { ProgressHeuristic } from "./heuristic.ts";

export interface MoveGeneratorOptions {
  readonly order: FeatureOrder;
  /** The advisors to use, as a bit mask of `ADVISORS`. */
  readonly advisors: number;
  /** A random number below `noise` is added to each haul's distance, so that a repeated search takes another path. */
  readonly noise?: number;
  readonly random?: Random;
  /** If this is given, only the crates on squares marked with 1 may be moved. */
  readonly focus?: Uint8Array;
}

/** Adds the hauls of one position after another to `candidates`. */
export class FessMoveGenerator {
  readonly candidates = new CandidateHauls();
  /** The features of the position at the last call to `generate`. */
  readonly features = noFeatures();
  readonly #after = noFeatures();
  readonly #scales: FessFeatures;
  readonly #focus: Uint8Array | undefined;
  readonly #noise: number;
  readonly #salt: number;
  readonly #context: SearchContext;
  readonly #heuristic: ProgressHeuristic;
  readonly #countsHotspots: boolean;
  /** For each square, the hotspots that one more crate there would add. */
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

  /**
   * Adds the hauls of the current position, and returns the position's own rank. The position must have passed the
   * deadlock tests, and the heuristic must have evaluated it.
   */
  generate(): number {
    const context = this.#context;
    const { features } = this;
    const heuristic = this.#heuristic;
    features.remaining = heuristic.remaining;
    features.outOfPlan = heuristic.outOfPlan;
    features.distance = heuristic.distance;
    features.corrals = context.corrals.count;
    this.#countObstacles();
    context.updateGroups();
    // When PI-corral pruning has chosen the crates to move, they are moved even if they are outside the focus.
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
    const { groups, haulSearch, floor } = context;
    const { isDoor, hotspots } = context.obstacles;
    const heuristic = this.#heuristic;
    const now = this.features;
    const after = this.#after;
    const hotspotsAt = this.#hotspotsAt;
    context.searchHauls(from, heuristic.mode, context.barred);
    context.budget.spend(haulSearch.count / 8);
    const otherCorrals = now.corrals - groups.parts(from);
    const givesAccess = this.#givesAccess(from);
    for (let index = haulSearch.startCount; index < haulSearch.count; index++) {
      const stance = haulSearch.stances[index];
      const to = stance >> 2;
      if (heuristic.mode === PUSH && to !== from && context.wouldFreeze(from, to)) continue;
      const isFavoured = heuristic.evaluateHaul(from, stance, after);
      after.corrals = otherCorrals + groups.parts(to);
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

  /** Returns whether removing the crate would let the worker enter a corral, or push a neighbouring crate. */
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
