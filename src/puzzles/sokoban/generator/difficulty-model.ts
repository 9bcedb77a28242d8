// Estimates how hard each position of a room is for a person. The difficulty has two parts. One is the number of times
// that a crate must be parked and moved again later. The other is how unlikely a model player is to win.
//
// The model player pushes at random, prefers pushes towards a goal, and avoids only the most obvious deadlocks. His
// chance is computed from the retrograde table by dynamic programming, without sampling.
import { opposite } from "../../../core/util/grid.ts";
import { type RetrogradeTable, WALL } from "./retrograde-table.ts";

/** The model player is this many times as likely to choose a push towards a goal as any other push. */
const GOALWARD_WEIGHT = 4;
/** The model player wins only if he leaves a shortest solution at most this many times. */
const MOST_MISTAKES = 2;
/** Each parking adds this much difficulty. Halving the model player's chance to win adds 1. */
const POINTS_PER_PARKING = 3;

const FAR = 255;

const bits = new DataView(new ArrayBuffer(8));

/**
 * Returns the base-2 logarithm to within 0.09. It reads the number's bits, as `Math.log2` may differ between browsers.
 */
function roughLog(value: number): number {
  bits.setFloat64(0, value);
  return bits.getUint32(0) / 2 ** 20 - 1023;
}

export class DifficultyModel {
  /** For each position, the fewest trips of any solution. A trip is a run of pushes of one crate. */
  readonly trips: Uint16Array;
  readonly #table: RetrogradeTable;
  /** For each square, the pushes that take a lone crate to the nearest goal. */
  readonly #distance = new Uint8Array(WALL + 1);
  /** For each push, the relative probability that the model player chooses it. */
  readonly #weight = new Uint8Array(4 * (WALL + 1));
  /**
   * For each position: the total weight of its pushes, the model player's chance to win, and the sum of the weighted
   * chances of its successors so far.
   */
  readonly #totalWeight: Uint8Array;
  readonly #chance: Float64Array;
  readonly #inflow: Float64Array;
  /** For each pull in the table, whether `#countTrips` has followed it. */
  readonly #isUsed: Uint8Array;

  constructor(table: RetrogradeTable) {
    const { length } = table.pushes;
    this.#table = table;
    this.trips = new Uint16Array(length);
    this.#totalWeight = new Uint8Array(length);
    this.#chance = new Float64Array(length);
    this.#inflow = new Float64Array(length);
    this.#isUsed = new Uint8Array(table.pulls.length);
  }

  /** Rates every position of the room that the table holds. Call this again after each `RetrogradeTable.build`. */
  compute(): void {
    this.#weighPushes();
    this.#countTrips();
    this.#sumWeights();
    this.#inflow.fill(0, 0, this.#table.size);
    for (let mistakes = 0; mistakes <= MOST_MISTAKES; mistakes++) this.#spreadChances();
  }

  /** Returns how many times a crate must be parked and moved again, assuming that every crate moves. */
  parkings(position: number): number {
    return Math.max(0, this.trips[position] - this.#table.crateCount);
  }

  difficulty(position: number): number {
    return POINTS_PER_PARKING * this.parkings(position) - roughLog(this.#chance[position]);
  }

  isGoal(square: number): boolean {
    return this.#distance[square] === 0;
  }

  #weighPushes(): void {
    const { beside, crateCount } = this.#table;
    const distance = this.#distance.fill(FAR);
    const goals = new Uint8Array(crateCount);
    this.#table.listCrates(0, goals);
    const queue = [...goals];
    for (const goal of goals) distance[goal] = 0;
    for (const square of queue) {
      for (let direction = 0; direction < 4; direction++) {
        const to = beside[4 * square + direction];
        if (distance[to] < FAR || beside[4 * to + direction] === WALL) continue;
        distance[to] = distance[square] + 1;
        queue.push(to);
      }
    }
    for (let push = 0; push < 4 * WALL; push++) {
      const after = distance[beside[push]];
      this.#weight[push] = after === FAR ? 0 : after < distance[push >> 2] ? GOALWARD_WEIGHT : 1;
    }
  }

  /**
   * Runs a breadth-first search in which one step is a whole trip. Each pull is followed only once, because a later
   * trip would find nothing new through it.
   */
  #countTrips(): void {
    const { size, pushes, firstPull, pulls, pulledTo, beside } = this.#table;
    const [trips, isUsed] = [this.trips.fill(0, 0, size), this.#isUsed.fill(0, 0, firstPull[size])];
    const queue: number[] = [];
    for (let position = 0; position < size && pushes[position] === 0; position++) queue.push(position);
    const onTheWay: number[] = [];
    const follow = (position: number, crate: number) => {
      for (let edge = firstPull[position]; edge < firstPull[position + 1]; edge++) {
        if (isUsed[edge] || (crate !== WALL && pulls[edge] >> 2 !== crate)) continue;
        isUsed[edge] = 1;
        onTheWay.push(edge);
      }
    };
    for (const start of queue) {
      follow(start, WALL);
      for (let edge = onTheWay.pop(); edge !== undefined; edge = onTheWay.pop()) {
        const position = pulledTo[edge];
        if (pushes[position] > 0 && trips[position] === 0) {
          trips[position] = trips[start] + 1;
          queue.push(position);
        }
        follow(position, beside[pulls[edge]]);
      }
    }
  }

  /** Sums the weights of each position's pushes. The model player avoids only dead squares and frozen 2x2 blocks. */
  #sumWeights(): void {
    const table = this.#table;
    const crates = new Uint8Array(table.crateCount);
    for (let position = 0; position < table.size; position++) {
      table.listCrates(position, crates);
      let total = 0;
      for (let index = 0; index < crates.length; index++) {
        for (let direction = 0; direction < 4; direction++) {
          const push = 4 * crates[index] + direction;
          if (this.#weight[push] === 0 || !table.reaches(position, table.beside[opposite(push)])) continue;
          const to = table.beside[push];
          if (!table.hasCrate(position, to) && !this.#makesFrozenBlock(position, to, direction))
            total += this.#weight[push];
        }
      }
      this.#totalWeight[position] = total;
    }
  }

  /** Returns whether a crate pushed to a square that is not a goal completes a 2x2 block of crates and walls. */
  #makesFrozenBlock(position: number, square: number, direction: number): boolean {
    const { beside } = this.#table;
    const ahead = beside[4 * square + direction];
    if (this.isGoal(square) || !this.#isBlocked(position, ahead)) return false;
    for (let side = (direction + 1) & 1; side < 4; side += 2) {
      const flank = beside[4 * square + side];
      const corner = flank === WALL ? beside[4 * ahead + side] : beside[4 * flank + direction];
      if (this.#isBlocked(position, flank) && this.#isBlocked(position, corner)) return true;
    }
    return false;
  }

  #isBlocked(position: number, square: number): boolean {
    return square === WALL || this.#table.hasCrate(position, square);
  }

  /**
   * Passes the chances outwards from the won positions, once. A chance that goes to a position already handled belongs
   * to a push that is a mistake, and counts only in the next call. So each call allows one more mistake.
   */
  #spreadChances(): void {
    const table = this.#table;
    const { size, pushes, firstPull, pulls, pulledTo } = table;
    const inflow = this.#inflow;
    for (let position = 0; position < size; position++) {
      const chance = pushes[position] === 0 ? 1 : inflow[position] / this.#totalWeight[position];
      this.#chance[position] = chance;
      inflow[position] = 0;
      for (let edge = firstPull[position]; edge < firstPull[position + 1]; edge++)
        inflow[pulledTo[edge]] += chance * this.#weight[table.pushUndoing(pulls[edge])];
    }
  }
}
