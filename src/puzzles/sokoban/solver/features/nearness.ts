import { IMPOSSIBLE } from "../assignment.ts";
import { Bound } from "../bound.ts";
import type { Way } from "../hauls.ts";
import type { Workshop } from "../workshop.ts";
import type { Guide, Standing } from "./guide.ts";

/** Follows no plan: a step is a crate on any target, and it favours hauls that bring the crates nearer. */
export class Nearness implements Guide {
  readonly way: Way;
  left = 0;
  strays = 0;
  distance = 0;
  readonly #shop: Workshop;
  readonly #bound: Bound;
  /** By square: 0 for a target, else 1. */
  readonly #steps: Uint8Array;

  /** Its first targets are those at the level's other end. */
  constructor(shop: Workshop, way: Way) {
    const { targets } = shop.side(way);
    this.way = way;
    this.#shop = shop;
    this.#bound = new Bound(shop.position, way, targets, shop.budget);
    this.#steps = new Uint8Array(shop.floor.size);
    this.aimAt(targets);
  }

  get bytes(): number {
    return this.#bound.bytes;
  }

  aimAt(targets: Uint16Array): void {
    this.#bound.aimAt(targets);
    this.#steps.fill(1);
    for (const target of targets) this.#steps[target] = 0;
  }

  study(): boolean {
    const { crates, count } = this.#shop.position;
    this.left = 0;
    for (let slot = 0; slot < count; slot++) this.left += this.#steps[crates[slot]];
    this.distance = this.#bound.estimate();
    return this.distance < IMPOSSIBLE;
  }

  foresee(from: number, stance: number, after: Standing): boolean {
    after.left = this.left - this.#steps[from] + this.#steps[stance >> 2];
    after.distance = this.distance + this.#bound.leastRise(from, stance);
    return after.distance < this.distance;
  }
}
