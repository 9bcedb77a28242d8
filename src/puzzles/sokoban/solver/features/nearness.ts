import { IMPOSSIBLE } from "../assignment.ts";
import type { Way } from "../hauls.ts";
import type { Side } from "../side.ts";
import type { Workshop } from "../workshop.ts";
import type { Guide, Standing } from "./guide.ts";

/** Follows no plan: a step is a crate on any target, and it favours hauls that bring the crates nearer. */
export class Nearness implements Guide {
  readonly way: Way;
  left = 0;
  strays = 0;
  distance = 0;
  readonly #shop: Workshop;
  readonly #side: Side;

  constructor(shop: Workshop, way: Way) {
    this.way = way;
    this.#shop = shop;
    this.#side = shop.side(way);
  }

  study(): boolean {
    const { crates, count } = this.#shop.position;
    this.left = 0;
    for (let slot = 0; slot < count; slot++) this.left += this.#stepsAt(crates[slot]);
    this.distance = this.#side.estimate();
    return this.distance < IMPOSSIBLE;
  }

  foresee(from: number, stance: number, after: Standing): boolean {
    after.left = this.left - this.#stepsAt(from) + this.#stepsAt(stance >> 2);
    after.distance = this.distance + this.#side.leastRise(from, stance);
    return after.distance < this.distance;
  }

  #stepsAt(square: number): number {
    return this.#side.nearest[square] > 0 ? 1 : 0;
  }
}
