import { withRoom } from "../../../../search/grow.ts";
import { PUSH } from "../hauls.ts";
import type { Workshop } from "../workshop.ts";
import type { Guide, Standing } from "./guide.ts";

export interface Features extends Standing {
  corrals: number;
  /** The crates that cut a way between rooms. */
  doors: number;
  /** The pairs of crates in which one bars the other from the goals. */
  clashes: number;
}

/** Each recommends the best-ranked haul that improves one thing and undoes no step. They are bits. */
export const ADVISORS = { left: 1, corrals: 2, doors: 4, clashes: 8, strays: 16, access: 32, guide: 64 } as const;

/** How many values of each feature are told apart. Together they fit a double with room for a weight. */
const SPANS: Features = { left: 1024, strays: 64, distance: 2048, corrals: 32, doors: 16, clashes: 128 };
export const RANKS = Object.values(SPANS).reduce((product, span) => product * span);

/** All the features, the weightiest first. */
export type Order = readonly (keyof Features)[];

/** A haul is kept in one number: its crate's square in 11 bits, its stance in 13 and its advisors in 7. */
export const crateOf = (haul: number): number => haul >> 20;
export const stanceOf = (haul: number): number => (haul >> 7) & 8191;

const noFeatures = (): Features => ({ left: 0, strays: 0, distance: 0, corrals: 0, doors: 0, clashes: 0 });

/** Lists the hauls of positions, each with the rank of where it leads, which it works out without making the haul. */
export class Scout {
  /** The hauls of all positions so far, up to `end`, and beside them their ranks. */
  hauls = new Int32Array(1024);
  ranks = new Float64Array(1024);
  end = 0;
  /** Of the position last looked over. */
  readonly features = noFeatures();
  readonly #after = noFeatures();
  readonly #scales = noFeatures();
  readonly #shop: Workshop;
  readonly #guide: Guide;
  readonly #mindsClashes: boolean;
  /** By square, the clashes that one more crate there would have. */
  readonly #heat: Int32Array;

  constructor(shop: Workshop, guide: Guide, order: Order, advisors: number) {
    this.#shop = shop;
    this.#guide = guide;
    this.#mindsClashes = guide.way === PUSH && (advisors & ADVISORS.clashes) !== 0;
    this.#heat = new Int32Array(shop.floor.size);
    let scale = RANKS;
    for (const feature of order) this.#scales[feature] = scale /= SPANS[feature];
  }

  /** Adds the hauls of the present position, which has been inspected and studied, and returns its own rank. */
  lookOver(): number {
    const shop = this.#shop;
    const { features } = this;
    const guide = this.#guide;
    features.left = guide.left;
    features.strays = guide.strays;
    features.distance = guide.distance;
    features.corrals = shop.corrals.count;
    this.#countObstacles();
    for (let slot = 0; slot < shop.count; slot++)
      if (shop.position.canMove(shop.crates[slot], guide.way, shop.barred)) this.#addHaulsOf(shop.crates[slot]);
    return this.#rank(features);
  }

  #countObstacles(): void {
    const { position, floor, layout, budget } = this.#shop;
    const { size, isGoal } = floor;
    const { clashes } = layout;
    const { features } = this;
    const heat = this.#heat.fill(0);
    features.doors = features.clashes = 0;
    for (let slot = 0; slot < position.count; slot++) {
      const crate = position.crates[slot];
      features.doors += layout.isDoor[crate];
      if (!this.#mindsClashes || isGoal[crate]) continue;
      features.clashes += heat[crate];
      for (let square = 0; square < size; square++) heat[square] += clashes[size * crate + square];
      budget.spend(size / 700);
    }
  }

  #addHaulsOf(from: number): void {
    const shop = this.#shop;
    const { position, hauls, floor } = shop;
    const { isDoor, clashes } = shop.layout;
    const guide = this.#guide;
    const now = this.features;
    const after = this.#after;
    const heat = this.#heat;
    hauls.ofCrate(position.blocked, from, position.worker, guide.way, shop.barred);
    shop.budget.spend(hauls.work + hauls.count / 8);
    if (this.end + hauls.count > this.hauls.length) {
      this.hauls = withRoom(this.hauls, this.end + hauls.count);
      this.ranks = withRoom(this.ranks, this.hauls.length);
    }
    const otherCorrals = now.corrals - hauls.blocks.parts(from);
    const givesAccess = this.#givesAccess(from);
    for (let index = hauls.seeds; index < hauls.count; index++) {
      const stance = hauls.stances[index];
      const to = stance >> 2;
      if (guide.way === PUSH && to !== from && shop.freezes(from, to)) continue;
      const isFavoured = guide.foresee(from, stance, after);
      after.corrals = otherCorrals + hauls.blocks.parts(to);
      after.doors = now.doors - isDoor[from] + isDoor[to];
      after.clashes = this.#mindsClashes ? now.clashes - heat[from] + heat[to] - clashes[floor.size * from + to] : 0;
      this.hauls[this.end] = (from << 20) | (stance << 7) | this.#advisors(givesAccess, isFavoured);
      this.ranks[this.end++] = this.#rank(after);
    }
  }

  #advisors(givesAccess: boolean, isFavoured: boolean): number {
    const now = this.features;
    const after = this.#after;
    if (after.left > now.left) return 0;
    const main = (after.left < now.left ? ADVISORS.left : 0) | (after.strays < now.strays ? ADVISORS.strays : 0);
    if (after.corrals > now.corrals) return main;
    return (
      main |
      (after.corrals < now.corrals ? ADVISORS.corrals : 0) |
      (after.doors < now.doors ? ADVISORS.doors : 0) |
      (after.clashes < now.clashes ? ADVISORS.clashes : 0) |
      (givesAccess ? ADVISORS.access : 0) |
      (isFavoured ? ADVISORS.guide : 0)
    );
  }

  #rank({ left, strays, distance, corrals, doors, clashes }: Features): number {
    const scales = this.#scales;
    return (
      Math.min(left, SPANS.left - 1) * scales.left +
      Math.min(strays, SPANS.strays - 1) * scales.strays +
      Math.min(distance, SPANS.distance - 1) * scales.distance +
      Math.min(corrals, SPANS.corrals - 1) * scales.corrals +
      Math.min(doors, SPANS.doors - 1) * scales.doors +
      Math.min(clashes, SPANS.clashes - 1) * scales.clashes
    );
  }

  /** Whether taking the crate away would let the worker into a corral, or let him push a crate next to it. */
  #givesAccess(crate: number): boolean {
    const { position, floor, barred } = this.#shop;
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
