import type { Budget } from "../../../core/budget.ts";
import type { Random } from "../../../core/random.ts";
import { Heap } from "../../../search/heap.ts";
import type { Lattice } from "./lattice.ts";
import { PIPES } from "./pieces.ts";

/**
 * How much dearer a site gets for each path on it now, and for each time that it was fought over. On planted boards
 * from 20x20 to 100x100, tolls about this high settled two or three times as fast as lower ones.
 */
const [CROWDING_TOLL, HISTORY_TOLL] = [4, 1];
const WORK_PER_SITE = 0.25;

/** Joins the pairs without filling the board, by negotiation: paths may share a site, at a toll that keeps rising. */
export class Router {
  readonly #lattice: Lattice;
  /** By pair, its sites from the second end to the first. */
  readonly paths: number[][];
  readonly #users: Int32Array;
  readonly #tolls: Float64Array;
  /** By site: the search that last reached it, and the site from which it did. */
  readonly #visits: Int32Array;
  readonly #previous: Int32Array;
  #turn = 0;
  /** How many pairs in a row were found to share nothing. */
  #content = 0;

  constructor(lattice: Lattice, random: Random) {
    this.#lattice = lattice;
    this.paths = lattice.ends.map(() => []);
    this.#users = new Int32Array(lattice.layout.size);
    this.#tolls = Float64Array.from(lattice.kinds, () => 1 + random.below(100) / 100);
    this.#visits = new Int32Array(lattice.layout.size);
    this.#previous = new Int32Array(lattice.layout.size);
  }

  /** Returns whether the paths are now apart. No pair may be stranded. */
  negotiate(budget: Budget): boolean {
    const { paths } = this;
    const users = this.#users;
    while (this.#content < paths.length) {
      const pair = this.#turn++ % paths.length;
      const shared = paths[pair].filter((site) => users[site] > 1);
      const isContent = shared.length === 0 && paths[pair].length >= this.#lattice.ends[pair].length;
      this.#content = isContent ? this.#content + 1 : 0;
      for (const site of shared) this.#tolls[site] += HISTORY_TOLL;
      const sites = isContent ? paths[pair].length / 10 : this.#reroute(pair);
      if (!budget.spend(WORK_PER_SITE * (sites + 1))) return false;
    }
    return true;
  }

  /** Dijkstra's search, in which a site's first visit is its best, as the cost lies on sites. Returns the visits. */
  #reroute(pair: number): number {
    const { kinds, ends } = this.#lattice;
    const { steps } = this.#lattice.layout;
    const [start, goal] = ends[pair];
    const users = this.#users;
    const visits = this.#visits;
    for (const site of this.paths[pair]) users[site]--;
    const queue = new Heap();
    queue.push(start, 0);
    let visited = 0;
    for (; visits[goal] !== this.#turn; visited++) {
      const cost = queue.leastKey;
      const site = queue.pop();
      for (let way = 0; way < 4; way++) {
        const next = site + steps[way];
        if (visits[next] === this.#turn || (kinds[next] !== PIPES && next !== goal)) continue;
        visits[next] = this.#turn;
        this.#previous[next] = site;
        queue.push(next, cost + this.#tolls[next] * (1 + CROWDING_TOLL * users[next]));
      }
    }
    const path = [goal];
    for (let site = goal; site !== start; site = this.#previous[site]) path.push(this.#previous[site]);
    for (const site of path) users[site]++;
    this.paths[pair] = path;
    return visited;
  }
}
