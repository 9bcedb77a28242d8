import type { Budget } from "../../../core/budget.ts";
import type { Random } from "../../../core/random.ts";
import { Heap } from "../../../search/heap.ts";
import type { Lattice } from "./lattice.ts";
import { PIPES } from "./pieces.ts";

// Of eleven settings, these joined the most of 42 random and planted boards from 14x14 to 100x100.
/** How much dearer a site gets for each path on it now, and for each time that it was fought over. */
const [CROWDING_TOLL, HISTORY_TOLL] = [4, 3];
/** For each time that two paths met. Tolls on sites only shift a crossing along; this sends one path round the other. */
const RIVALRY_TOLL = 30;
/** What a step that is still to go is taken to cost. It is above the least toll, as any way will do. */
const TOLL_AHEAD = 1.4;
const WORK_PER_SITE = 0.25;

/** Joins the pairs without filling the board, by negotiation: paths may share a site, at a toll that keeps rising. */
export class Router {
  readonly #lattice: Lattice;
  /** By pair, its sites from the second end to the first. */
  readonly paths: number[][];
  /** By site, the pairs whose paths are on it. */
  readonly #users: number[][];
  readonly #tolls: Float64Array;
  /** By pair, how often it has met each other. */
  readonly #meetings: Map<number, number>[];
  /** By site: the search that last reached it, and the site from which it did. */
  readonly #visits: Int32Array;
  readonly #previous: Int32Array;
  #turn = 0;
  /** How many pairs in a row were found to share nothing. */
  #content = 0;

  constructor(lattice: Lattice, random: Random) {
    this.#lattice = lattice;
    this.paths = lattice.ends.map(() => []);
    this.#users = Array.from(lattice.kinds, () => []);
    this.#tolls = Float64Array.from(lattice.kinds, () => 1 + random.below(100) / 100);
    this.#meetings = lattice.ends.map(() => new Map());
    this.#visits = new Int32Array(lattice.layout.size);
    this.#previous = new Int32Array(lattice.layout.size);
  }

  /** Returns whether the paths are now apart. No pair may be stranded. */
  negotiate(budget: Budget): boolean {
    const { paths } = this;
    while (this.#content < paths.length) {
      const pair = this.#turn++ % paths.length;
      const shared = paths[pair].filter((site) => this.#users[site].length > 1);
      const isContent = shared.length === 0 && paths[pair].length >= this.#lattice.ends[pair].length;
      this.#content = isContent ? this.#content + 1 : 0;
      const sites = isContent ? paths[pair].length / 10 : this.#reroute(pair, shared);
      if (!budget.spend(WORK_PER_SITE * (sites + 1))) return false;
    }
    return true;
  }

  /** Returns how many sites it looked at. */
  #reroute(pair: number, shared: readonly number[]): number {
    const users = this.#users;
    const meetings = this.#meetings[pair];
    for (const site of this.paths[pair]) users[site].splice(users[site].indexOf(pair), 1);
    for (const site of shared) this.#tolls[site] += HISTORY_TOLL;
    for (const rival of new Set(shared.flatMap((site) => users[site])))
      meetings.set(rival, (meetings.get(rival) ?? 0) + 1);
    const [start, goal] = this.#lattice.ends[pair];
    const visited = this.#search(start, goal, meetings);
    const path = [goal];
    for (let site = goal; site !== start; site = this.#previous[site]) path.push(this.#previous[site]);
    for (const site of path) users[site].push(pair);
    this.paths[pair] = path;
    return visited;
  }

  /** Weighted A*, which keeps a site's first visit, as the cost lies on sites. Returns the visits. */
  #search(start: number, goal: number, meetings: ReadonlyMap<number, number>): number {
    const { kinds, layout } = this.#lattice;
    const visits = this.#visits;
    const queue = new Heap();
    queue.push(start, TOLL_AHEAD * layout.distance(start, goal));
    let visited = 0;
    for (; visits[goal] !== this.#turn; visited++) {
      const key = queue.leastKey;
      const site = queue.pop();
      const cost = key - TOLL_AHEAD * layout.distance(site, goal);
      for (let way = 0; way < 4; way++) {
        const next = site + layout.steps[way];
        if (visits[next] === this.#turn || (kinds[next] !== PIPES && next !== goal)) continue;
        visits[next] = this.#turn;
        this.#previous[next] = site;
        queue.push(next, cost + this.#tollAt(next, meetings) + TOLL_AHEAD * layout.distance(next, goal));
      }
    }
    return visited;
  }

  #tollAt(site: number, meetings: ReadonlyMap<number, number>): number {
    let toll = this.#tolls[site];
    for (const rival of this.#users[site]) {
      toll += CROWDING_TOLL * this.#tolls[site] + RIVALRY_TOLL * (meetings.get(rival) ?? 0);
    }
    return toll;
  }
}
