import type { Budget } from "../../../../core/budget.ts";
import type { Random } from "../../../../core/random.ts";
import { Heap } from "../../../../search/heap.ts";
import type { PaddedBoard } from "../model/padded-board.ts";
import { PIPE_PIECES } from "../model/pieces.ts";

// Of eleven settings, these joined the most of 42 random and planted boards from 14x14 to 100x100.
/** How much dearer a site gets for each path on it now, and for each time that it was fought over. */
const [CONGESTION_COST, HISTORY_COST] = [4, 3];
/** For each time that two paths met. Tolls on sites only shift a crossing along; this sends one path round the other. */
const PAIR_CONFLICT_COST = 30;
/** What a step that is still to go is taken to cost. It is above the least toll, as any way will do. */
const HEURISTIC_WEIGHT = 1.4;
const WORK_PER_SITE = 0.25;

/** Joins the pairs without filling the board, by negotiation: paths may share a site, at a toll that keeps rising. */
export class NegotiatedRouter {
  readonly #padded: PaddedBoard;
  /** By pair, its sites from the second end to the first. */
  readonly paths: number[][];
  /** By site, the pairs whose paths are on it. */
  readonly #users: number[][];
  readonly #costs: Float64Array;
  /** By pair, how often it has met each other. */
  readonly #conflicts: Map<number, number>[];
  /** By site: the search that last reached it, and the site from which it did. */
  readonly #visits: Int32Array;
  readonly #previous: Int32Array;
  #turn = 0;
  /** How many pairs in a row were found to share nothing. */
  #conflictFreeRun = 0;

  constructor(padded: PaddedBoard, random: Random) {
    this.#padded = padded;
    this.paths = padded.ends.map(() => []);
    this.#users = Array.from(padded.kinds, () => []);
    this.#costs = Float64Array.from(padded.kinds, () => 1 + random.below(100) / 100);
    this.#conflicts = padded.ends.map(() => new Map());
    this.#visits = new Int32Array(padded.grid.size);
    this.#previous = new Int32Array(padded.grid.size);
  }

  /** Returns whether the paths are now apart. No pair may be stranded. */
  negotiate(budget: Budget): boolean {
    const { paths } = this;
    while (this.#conflictFreeRun < paths.length) {
      const pair = this.#turn++ % paths.length;
      const shared = paths[pair].filter((site) => this.#users[site].length > 1);
      const isConflictFree = shared.length === 0 && paths[pair].length >= this.#padded.ends[pair].length;
      this.#conflictFreeRun = isConflictFree ? this.#conflictFreeRun + 1 : 0;
      const sites = isConflictFree ? paths[pair].length / 10 : this.#reroute(pair, shared);
      if (!budget.spend(WORK_PER_SITE * (sites + 1))) return false;
    }
    return true;
  }

  /** Returns how many sites it looked at. */
  #reroute(pair: number, shared: readonly number[]): number {
    const users = this.#users;
    const conflicts = this.#conflicts[pair];
    for (const site of this.paths[pair]) users[site].splice(users[site].indexOf(pair), 1);
    for (const site of shared) this.#costs[site] += HISTORY_COST;
    for (const otherPair of new Set(shared.flatMap((site) => users[site])))
      conflicts.set(otherPair, (conflicts.get(otherPair) ?? 0) + 1);
    const [start, goal] = this.#padded.ends[pair];
    const visited = this.#search(start, goal, conflicts);
    const path = [goal];
    for (let site = goal; site !== start; site = this.#previous[site]) path.push(this.#previous[site]);
    for (const site of path) users[site].push(pair);
    this.paths[pair] = path;
    return visited;
  }

  /** Weighted A*, which keeps a site's first visit, as the cost lies on sites. Returns the visits. */
  #search(start: number, goal: number, conflicts: ReadonlyMap<number, number>): number {
    const { kinds, grid } = this.#padded;
    const visits = this.#visits;
    const queue = new Heap();
    queue.push(start, HEURISTIC_WEIGHT * grid.distance(start, goal));
    let visited = 0;
    for (; visits[goal] !== this.#turn; visited++) {
      const key = queue.leastKey;
      const site = queue.pop();
      const cost = key - HEURISTIC_WEIGHT * grid.distance(site, goal);
      for (let direction = 0; direction < 4; direction++) {
        const next = site + grid.steps[direction];
        if (visits[next] === this.#turn || (kinds[next] !== PIPE_PIECES && next !== goal)) continue;
        visits[next] = this.#turn;
        this.#previous[next] = site;
        queue.push(next, cost + this.#costAt(next, conflicts) + HEURISTIC_WEIGHT * grid.distance(next, goal));
      }
    }
    return visited;
  }

  #costAt(site: number, conflicts: ReadonlyMap<number, number>): number {
    let total = this.#costs[site];
    for (const otherPair of this.#users[site]) {
      total += CONGESTION_COST * this.#costs[site] + PAIR_CONFLICT_COST * (conflicts.get(otherPair) ?? 0);
    }
    return total;
  }
}
