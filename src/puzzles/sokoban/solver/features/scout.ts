import type { Random } from "../../../../core/random.ts";
import { PUSH } from "../hauls.ts";
import type { Workshop } from "../workshop.ts";
import type { Guide } from "./guide.ts";
import { haulOf, Options } from "./options.ts";
import { ADVISORS, type Features, noFeatures, type Order, rankOf, scalesOf } from "./ranking.ts";

export interface Outlook {
  readonly order: Order;
  /** A set of `ADVISORS`. */
  readonly advisors: number;
  /** Each haul seems further off by a number below `noise`, so that a second search goes another way. */
  readonly noise?: number;
  readonly random?: Random;
  /** By square, whether a crate there may be moved. */
  readonly focus?: Uint8Array;
}

/** Lists the hauls of positions, each with the rank of where it leads, which it works out without making the haul. */
export class Scout {
  readonly options = new Options();
  /** Of the position last looked over. */
  readonly features = noFeatures();
  readonly #after = noFeatures();
  readonly #scales: Features;
  readonly #focus: Uint8Array | undefined;
  readonly #noise: number;
  readonly #salt: number;
  readonly #shop: Workshop;
  readonly #guide: Guide;
  readonly #mindsClashes: boolean;
  /** By square, the clashes that one more crate there would have. */
  readonly #heat: Int32Array;

  constructor(shop: Workshop, guide: Guide, { order, advisors, noise = 0, random, focus }: Outlook) {
    this.#shop = shop;
    this.#guide = guide;
    this.#mindsClashes = guide.way === PUSH && (advisors & ADVISORS.clashes) !== 0;
    this.#heat = new Int32Array(shop.floor.size);
    this.#scales = scalesOf(order);
    this.#focus = focus;
    this.#noise = noise;
    this.#salt = random?.below(2 ** 30) ?? 0;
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
    // Crates that must be moved first are moved wherever they are.
    const focus = shop.count < shop.position.count ? undefined : this.#focus;
    for (let slot = 0; slot < shop.count; slot++) {
      const crate = shop.crates[slot];
      if ((!focus || focus[crate]) && shop.position.canMove(crate, guide.way, shop.barred)) this.#addHaulsOf(crate);
    }
    return rankOf(features, this.#scales);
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
      after.distance += ((Math.imul(Math.imul(from + 1, this.#salt) + to, 0x9e3779b1) >>> 16) * this.#noise) >> 16;
      const haul = haulOf(from, stance, this.#advisors(givesAccess, isFavoured));
      this.options.add(haul, rankOf(after, this.#scales), after.left > now.left);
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
