// PI-corral pruning, which reduces the number of crates that a search has to try pushing.
//
// Suppose that an area which the worker cannot enter is unfinished: it has an empty goal, or a crate that is not on a
// goal. Suppose also that every possible first push of its crates goes inward (I), and that the player can make all
// those pushes now (P). One of them has to be made at some time, and making it first costs nothing, so no other push
// needs to be tried. The pruning always keeps a solution with the fewest pushes.
import type { Corrals } from "./board/corrals.ts";
import type { SokobanPosition } from "./board/position.ts";
import { SquareSet } from "./board/square-set.ts";

/** Testing one corral may cover the whole floor, so only this many corrals are tested. */
const MOST_TRIES = 24;
const NOT_PI_CORRAL = 2 ** 29;

/**
 * Chooses the crates to push: those of the PI-corral with the fewest pushes, or all crates if there is no PI-corral.
 */
export class PiCorralPruner {
  /** The first `count` elements are the crates to push. If there are none, the position is lost. */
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

  /** Sets `crates` and `count` for the current position. Call `Corrals.find` first. */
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

  /**
   * Grows a zone from the corral by adding every crate and corral that blocks a push of its crates. Returns the number
   * of possible pushes into the zone, or `NOT_PI_CORRAL`.
   */
  #pushesInto(corral: number): number {
    const position = this.#position;
    const { blocked } = position;
    const { next, wall, isDead, isGoal } = position.floor;
    const corrals = this.#corrals;
    const zone = this.#zone;
    // If some crates have been removed, an empty goal may be the place of one of them, so it does not count as
    // unfinished.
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
