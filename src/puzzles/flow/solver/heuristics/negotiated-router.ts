// Joins the pairs without filling the board, by negotiated congestion routing (as in the PathFinder algorithm for
// circuits). Paths may share a site at first. Each path that shares one is routed again with A*, while the cost of the
// shared sites keeps rising, until no site is shared.
import type { Budget } from "../../../../core/contract/budget.ts";
import type { Random } from "../../../../core/util/random.ts";
import { Heap } from "../../../../search/heap.ts";
import type { PaddedBoard } from "../model/padded-board.ts";
import { PIPE_PIECES } from "../model/pieces.ts";

// Of eleven settings that were tried, these joined the most of 42 random and planted boards from 14x14 to 100x100.
/** How much a site's cost rises for each path that is on it now, and for each time that it was shared before. */
const [CONGESTION_COST, HISTORY_COST] = [4, 3];
/**
 * The extra cost of sharing a site with a path, for each earlier conflict with that path. Costs on sites only move a
 * crossing along, whereas this cost sends one path round the other.
 */
const PAIR_CONFLICT_COST = 30;
/**
 * The cost that A* estimates for each remaining step. It is above the lowest real cost, as a path need not be the
 * shortest.
 */
const HEURISTIC_WEIGHT = 1.4;
const WORK_PER_SITE = 0.25;

export class NegotiatedRouter {
  readonly #padded: PaddedBoard;
  /** The path of each pair, as sites from its second end to its first. */
  readonly paths: number[][];
  /** For each site, the pairs whose paths are on it. */
  readonly #users: number[][];
  readonly #costs: Float64Array;
  /** For each pair, the number of conflicts that it has had with each other pair. */
  readonly #conflicts: Map<number, number>[];
  /** For each site, the turn in which A* last reached it. */
  readonly #visits: Int32Array;
  /** For each site, the site from which A* reached it. */
  readonly #previous: Int32Array;
  #turn = 0;
  /** The number of consecutive pairs that were found to share no site. */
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

  /**
   * Reroutes until no site is shared, and returns true, or until the budget ends. Each pair's ends must be connected.
   */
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

  /** Routes one pair again. Returns the number of sites that were visited. */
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

  /**
   * Runs weighted A*, and returns the number of sites that it visited. Costs belong to sites and not to steps, so the
   * first visit to a site is kept.
   */
  #search(start: number, goal: number, conflicts: ReadonlyMap<number, number>): number {
    const { kinds, grid } = this.#padded;
    const visits = this.#visits;
    const queue = new Heap();
    queue.push(start, HEURISTIC_WEIGHT * grid.distance(start, goal));
    let visited = 0;
    for (; visits[goal] !== this.#turn; visited++) {
      const key = queue.minKey;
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
