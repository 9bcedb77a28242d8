import type { Floor } from "../solver/floor.ts";
import { SquareSet } from "../solver/square-set.ts";

/** Finds crates that hold one another still for good. */
export class Freeze {
  /** The crates that the last look took in, frozen or not. */
  readonly group: SquareSet;
  readonly #floor: Floor;
  /** By square: the wall, and the crates of the group that are not yet known to be loose. */
  readonly #isHeld: Uint8Array;
  readonly #loose: Int32Array;

  constructor(floor: Floor) {
    this.#floor = floor;
    this.group = new SquareSet(floor.size);
    this.#isHeld = floor.emptyBoard();
    this.#loose = new Int32Array(4 * floor.crates.length);
  }

  /** Whether moving a crate there would be fatal. */
  forbids(blocked: Uint8Array, from: number, to: number): boolean {
    blocked[from] = 0;
    blocked[to] = 1;
    const isFatal = this.isFatal(blocked, to);
    blocked[to] = 0;
    blocked[from] = 1;
    return isFatal;
  }

  /** Whether the crate is frozen, together with one that is off the goals. */
  isFatal(blocked: Uint8Array, crate: number): boolean {
    if (!this.isFrozen(blocked, crate)) return false;
    const { squares, size } = this.group;
    for (let index = 0; index < size; index++)
      if (this.#isHeld[squares[index]] && !this.#floor.isGoal[squares[index]]) return true;
    return false;
  }

  isFrozen(blocked: Uint8Array, crate: number): boolean {
    this.#begin();
    if (this.#canMove(blocked, crate)) return false;
    this.group.add(crate);
    this.#thaw(blocked);
    return this.#isHeld[crate] === 1;
  }

  /** Those of the crates that are frozen, and any that are frozen with them. */
  among(blocked: Uint8Array, crates: ArrayLike<number>, count = crates.length): number[] {
    const { group } = this;
    const frozen: number[] = [];
    this.#begin();
    for (let slot = 0; slot < count; slot++) if (!this.#canMove(blocked, crates[slot])) group.add(crates[slot]);
    this.#thaw(blocked);
    for (let index = 0; index < group.size; index++)
      if (this.#isHeld[group.squares[index]]) frozen.push(group.squares[index]);
    return frozen;
  }

  #begin(): void {
    for (let index = 0; index < this.group.size; index++) this.#isHeld[this.group.squares[index]] = 0;
    this.group.clear();
  }

  /** Supposes that the group and the crates around it are all frozen, then frees each that could move even so. */
  #thaw(blocked: Uint8Array): void {
    const { next, wall } = this.#floor;
    const { group } = this;
    const isHeld = this.#isHeld;
    const loose = this.#loose;
    for (let index = 0; index < group.size; index++) {
      const crate = group.squares[index];
      isHeld[crate] = 1;
      for (let edge = 4 * crate; edge < 4 * crate + 4; edge++) {
        const other = next[edge];
        if (other !== wall && blocked[other] && !this.#canMove(blocked, other)) group.add(other);
      }
    }
    for (let index = 0; index < group.size; index++) {
      let count = 0;
      for (let crate = group.squares[index]; ; crate = loose[--count]) {
        if (isHeld[crate] && this.#canMove(isHeld, crate)) {
          isHeld[crate] = 0;
          for (let edge = 4 * crate; edge < 4 * crate + 4; edge++)
            if (next[edge] !== wall && isHeld[next[edge]]) loose[count++] = next[edge];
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
