// A window is a run of consecutive pushes of a solution, which the optimiser tries to improve. This file works out
// which crates move in a window and where they stop, and picks groups of crates that are likely to affect each other.
import type { Random } from "../../../core/util/random.ts";
import type { EditableSolution } from "./editable-solution.ts";

/** The crates that move in the window are numbered in the order of their first pushes. */
export class SolutionWindow {
  readonly start: number;
  readonly end: number;
  readonly pushes: number[] = [];
  /** For each push, the number of the crate that it moves. */
  readonly movedCrates: number[] = [];
  /** For each crate, the squares on which it stops between trips, including its first and last squares. */
  readonly stops: number[][] = [];
  /** The number of steps that are not pushes, including the walk to the first push after the window. */
  readonly steps: number = 0;
  /** A hash of the window's pushes. */
  readonly hash: number = 0;
  /** The crate of each trip. A trip is a run of pushes of one crate. */
  readonly #trips: number[] = [];
  readonly #next: Int32Array;

  constructor({ segments, floor }: EditableSolution, start: number, length: number) {
    this.start = start;
    this.end = Math.min(segments.length, start + length);
    this.#next = floor.next;
    const crateOn = new Map<number, number>();
    for (const { walk, push } of segments.slice(start, this.end)) {
      const [from, to] = [push >> 2, floor.next[push]];
      const crate = crateOn.get(from) ?? this.stops.push([from]) - 1;
      crateOn.delete(from);
      crateOn.set(to, crate);
      if (crate === this.#trips.at(-1)) this.stops[crate].pop();
      else this.#trips.push(crate);
      this.stops[crate].push(to);
      this.pushes.push(push);
      this.movedCrates.push(crate);
      this.steps += walk.length;
      this.hash = Math.imul(this.hash ^ (this.hash >>> 15) ^ push, 0x9e3779b1);
    }
    this.steps += segments[this.end]?.walk.length ?? 0;
  }

  /**
   * Picks a group of up to `size` crates around one crate. It adds crates that move just before or after a member of
   * the group, or that stop near one.
   */
  groupAround(crate: number, size: number, random: Random): number[] {
    if (size >= this.stops.length) return [...this.stops.keys()];
    const group = [crate];
    for (let tries = 0; group.length < size && tries < 8 * size; tries++) {
      const member = random.pick(group);
      const others = (random.below(2) ? this.#nearInTime(member) : this.#nearInSpace(member, random)).filter(
        (other) => other !== undefined && !group.includes(other),
      );
      if (others.length > 0) group.push(random.pick(others));
    }
    return group.sort((a, b) => a - b);
  }

  #nearInTime(crate: number): number[] {
    return this.#trips.flatMap((mover, trip) =>
      mover === crate ? [this.#trips[trip - 1], this.#trips[trip + 1]] : [],
    );
  }

  #nearInSpace(crate: number, random: Random): number[] {
    const around = (square: number) => [square, ...this.#next.subarray(4 * square, 4 * square + 4)];
    const near = new Set(around(random.pick(this.stops[crate])).flatMap(around));
    return [...this.stops.keys()].filter((other) => this.stops[other].some((square) => near.has(square)));
  }
}
