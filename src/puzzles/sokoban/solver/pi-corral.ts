import type { Corrals } from "./board/corrals.ts";
import type { SokobanPosition } from "./board/position.ts";
import { SquareSet } from "./board/square-set.ts";

/** Each try may cover the whole floor, so on a huge one only the first corrals are tried. */
const MOST_TRIES = 24;
const NOT_PI_CORRAL = 2 ** 29;

/**
 * PI-corral pruning. Suppose that a closed zone has work left in it, and that every push which could ever be the first
 * of its crates goes inward and can be made now. One of them must be made some time, and making it first costs nothing,
 * so no other push need be tried. This keeps a solution with the fewest pushes.
 */
export class PiCorralPruner {
  /** The first `count` are the crates worth pushing. With none, the position is lost. */
  readonly crates: Uint16Array;
  count = 0;
  readonly #position: SokobanPosition;
  readonly #corrals: Corrals;
  readonly #zone: SquareSet;

  constructor(position: SokobanPosition, corrals: Corrals) {
    this.#position = position;
    this.#corrals = corrals;
    this.#zone = new SquareSet(position.floor.size);
    this.crates = new Uint16Array(position.crates.length);
  }

  /** The corrals must have been found. */
  find(): void {
    const { crates, count, blocked } = this.#position;
    const zone = this.#zone;
    let fewest = NOT_PI_CORRAL;
    for (let corral = 0; corral < Math.min(this.#corrals.count, MOST_TRIES) && fewest > 0; corral++) {
      const pushes = this.#pushesInto(corral);
      if (pushes >= fewest) continue;
      fewest = pushes;
      this.count = 0;
      for (let index = 0; index < zone.size && pushes > 0; index++)
        if (blocked[zone.squares[index]]) this.crates[this.count++] = zone.squares[index];
    }
    if (fewest < NOT_PI_CORRAL) return;
    for (let slot = 0; slot < count; slot++) this.crates[slot] = crates[slot];
    this.count = count;
  }

  /** Grows a zone from the corral by whatever stands in the way of its crates' pushes, and counts those pushes. */
  #pushesInto(corral: number): number {
    const position = this.#position;
    const { blocked } = position;
    const { next, wall, isDead, isGoal } = position.floor;
    const corrals = this.#corrals;
    const zone = this.#zone;
    // In a part of a position, an empty goal may hold one of the crates that were left out.
    const { hasAllCrates } = position;
    let pushes = 0;
    let hasWork = false;
    zone.clear();
    zone.add(corrals.seeds[corral]);
    for (let index = 0; index < zone.size; index++) {
      const square = zone.squares[index];
      if (!blocked[square]) {
        hasWork ||= hasAllCrates && corrals.hasGoal[corrals.at(square)] > 0;
        corrals.addFence(corrals.at(square), zone);
        continue;
      }
      hasWork ||= !isGoal[square];
      for (let edge = 4 * square; edge < 4 * square + 4; edge++) {
        const ahead = next[edge];
        const behind = next[edge ^ 2];
        if (behind === wall || isDead[ahead] || (blocked[ahead] && zone.has(ahead))) continue;
        if (!position.reaches(behind)) zone.add(corrals.representativeOf(behind));
        else if (position.reaches(ahead)) return NOT_PI_CORRAL;
        else {
          zone.add(corrals.representativeOf(ahead));
          pushes += 1 - blocked[ahead];
        }
      }
    }
    return hasWork ? pushes : NOT_PI_CORRAL;
  }
}
