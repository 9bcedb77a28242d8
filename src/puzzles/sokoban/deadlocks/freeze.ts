// The freeze deadlock test. A crate is frozen if it can never move again, because along each axis it is blocked by a
// wall, by another frozen crate, or by dead squares on both sides. A frozen crate that is not on a goal is a deadlock.
//
// The test assumes that a group of blocked crates is frozen, and then releases each crate that could move anyway. The
// crates that remain are frozen.
import type { Floor } from "../solver/board/floor.ts";
import { SquareSet } from "../solver/board/square-set.ts";

/** Finds frozen crates on one floor. */
export class FreezeDetector {
  /** The crates that the last test examined, whether or not they are frozen. */
  readonly group: SquareSet;
  readonly #floor: Floor;
  /** Holds 1 for the wall, and for each crate of the group that is not yet known to be movable. */
  readonly #maybeFrozen: Uint8Array;
  readonly #toRecheck: Int32Array;

  constructor(floor: Floor) {
    this.#floor = floor;
    this.group = new SquareSet(floor.size);
    this.#maybeFrozen = floor.emptyBoard();
    this.#toRecheck = new Int32Array(4 * floor.crates.length);
  }

  /** Returns whether moving a crate from one square to another would cause a freeze deadlock. */
  isDeadlockAfter(blocked: Uint8Array, from: number, to: number): boolean {
    blocked[from] = 0;
    blocked[to] = 1;
    const isDeadlock = this.isDeadlock(blocked, to);
    blocked[to] = 0;
    blocked[from] = 1;
    return isDeadlock;
  }

  /** Returns whether the crate is frozen in a group that has a frozen crate off the goals. */
  isDeadlock(blocked: Uint8Array, crate: number): boolean {
    if (!this.isFrozen(blocked, crate)) return false;
    const { squares, size } = this.group;
    for (let index = 0; index < size; index++)
      if (this.#maybeFrozen[squares[index]] && !this.#floor.isGoal[squares[index]]) return true;
    return false;
  }

  isFrozen(blocked: Uint8Array, crate: number): boolean {
    this.#begin();
    if (this.#canMove(blocked, crate)) return false;
    this.group.add(crate);
    this.#removeMovable(blocked);
    return this.#maybeFrozen[crate] === 1;
  }

  /** Returns the frozen crates among `crates`, together with any neighbours that are frozen with them. */
  frozenAmong(blocked: Uint8Array, crates: ArrayLike<number>, count = crates.length): number[] {
    const { group } = this;
    const frozen: number[] = [];
    this.#begin();
    for (let slot = 0; slot < count; slot++) if (!this.#canMove(blocked, crates[slot])) group.add(crates[slot]);
    this.#removeMovable(blocked);
    for (let index = 0; index < group.size; index++)
      if (this.#maybeFrozen[group.squares[index]]) frozen.push(group.squares[index]);
    return frozen;
  }

  #begin(): void {
    for (let index = 0; index < this.group.size; index++) this.#maybeFrozen[this.group.squares[index]] = 0;
    this.group.clear();
  }

  /**
   * Adds the blocked neighbours to the group and assumes that all are frozen. Then releases each that could still move.
   */
  #removeMovable(blocked: Uint8Array): void {
    const { next, wall } = this.#floor;
    const { group } = this;
    const maybeFrozen = this.#maybeFrozen;
    const toRecheck = this.#toRecheck;
    for (let index = 0; index < group.size; index++) {
      const crate = group.squares[index];
      maybeFrozen[crate] = 1;
      for (let edge = 4 * crate; edge < 4 * crate + 4; edge++) {
        const other = next[edge];
        if (other !== wall && blocked[other] && !this.#canMove(blocked, other)) group.add(other);
      }
    }
    for (let index = 0; index < group.size; index++) {
      let count = 0;
      for (let crate = group.squares[index]; ; crate = toRecheck[--count]) {
        if (maybeFrozen[crate] && this.#canMove(maybeFrozen, crate)) {
          maybeFrozen[crate] = 0;
          for (let edge = 4 * crate; edge < 4 * crate + 4; edge++)
            if (next[edge] !== wall && maybeFrozen[next[edge]]) toRecheck[count++] = next[edge];
        }
        if (count === 0) break;
      }
    }
  }

  #canMove(blocked: Uint8Array, crate: number): boolean {
    const { next, isDead } = this.#floor;
    for (let edge = 4 * crate; edge < 4 * crate + 2; edge++) {
      const one = next[edge];
      const other = next[edge + 2];
      if (!blocked[one] && !blocked[other] && !(isDead[one] && isDead[other])) return true;
    }
    return false;
  }
}
