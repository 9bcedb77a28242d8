// Joins the pairs without filling the board, by negotiated congestion routing (as in the PathFinder algorithm for
// circuits). Paths may share a place at first. Each path that shares one is routed again with A*, while the cost of the
// shared places keeps rising, until no place is shared. It works on any board. Attempts with two sets of costs take
// turns, because neither set is better on all boards.
import type { Budget } from "../../../../core/contract/budget.ts";
import { range } from "../../../../core/util/lists.ts";
import type { Random } from "../../../../core/util/random.ts";
import { Heap } from "../../../../search/heap.ts";
import { NO_PLACE } from "../../board/graph.ts";
import type { FlowBoard, Routing } from "../../board.ts";
import type { RoutingSearch } from "../model/routing-search.ts";

/** The costs and limits of one attempt. In a round, each pair has one turn. */
interface RouterTuning {
  /** The extra cost of a place for each path that is on it now, besides `CONGESTION_FACTOR` times its own cost. */
  readonly sharingCost: number;
  /** How much a place's cost rises for each round after which it is shared. */
  readonly historyCost: number;
  /** The fraction of those rises that is left after a round. */
  readonly keptHistory: number;
  /**
   * The extra cost of sharing a place with a path, for each earlier conflict with that path. Costs on places only move
   * a crossing along, whereas this cost sends one path round the other.
   */
  readonly pairConflictCost: number;
  /** The extra cost of sharing a place, for each time that the same path has shared that place before. */
  readonly placeConflictCost: number;
  /** If true, a path that shares no place is routed again too, through free places. That makes room for the others. */
  readonly movesEveryPath: boolean;
  /** The cost that A* estimates for each remaining step. Above 1 the search is faster, but its paths cost more. */
  readonly heuristicWeight: number;
  /** The attempt is given up after this many rounds. */
  readonly rounds: number;
}

/** This is for large and open boards. It was chosen on 42 random and planted boards from 14x14 to 100x100. */
const QUICK: RouterTuning = {
  sharingCost: 0,
  historyCost: 6,
  keptHistory: 1,
  pairConflictCost: 30,
  placeConflictCost: 0,
  movesEveryPath: false,
  heuristicWeight: 1.4,
  rounds: 200,
};

/** This is for crowded boards. It came from a random search over 200 settings, on a 20x20 board with long detours. */
const PATIENT: RouterTuning = {
  sharingCost: 36,
  historyCost: 3,
  keptHistory: 0.995,
  pairConflictCost: 0,
  placeConflictCost: 3,
  movesEveryPath: true,
  heuristicWeight: 1,
  rounds: 1500,
};

const CONGESTION_FACTOR = 4;
const WORK_PER_PLACE = 0.15;

const addTo = (costs: Map<number, number>, key: number, cost: number) => costs.set(key, (costs.get(key) ?? 0) + cost);

/** One attempt to join the pairs. */
class Negotiation {
  /** The path of each pair. */
  readonly paths: number[][];
  readonly #board: FlowBoard;
  readonly #tuning: RouterTuning;
  readonly #random: Random;
  /** For each place, 1 if no path can pass through it. */
  readonly #isClosed: Uint8Array;
  /** For each place, the pairs whose paths are on it. */
  readonly #users: number[][];
  /** For each place, its cost when it is free. It is at least 1. */
  readonly #costs: Float64Array;
  /** Random numbers below 1, which are added to the costs. Each search reads them from another offset. */
  readonly #noise: Float64Array;
  /** For each pair, the cost of its conflicts with each other pair. */
  readonly #pairConflicts: Map<number, number>[];
  /** For each pair, the cost of its conflicts in each place. */
  readonly #placeConflicts: Map<number, number>[];
  /** For each place, the search in which A* last reached it. */
  readonly #visits: Int32Array;
  /** For each place, the place from which A* reached it. */
  readonly #previous: Int32Array;
  /** For each place, the cost of the way by which A* reached it. */
  readonly #wayCosts: Float64Array;
  readonly #queue = new Heap();
  /** The pairs that have not yet had their turn in this round. */
  #waiting: number[];
  #rounds = 0;
  #searches = 0;

  constructor(board: FlowBoard, tuning: RouterTuning, random: Random) {
    const { size } = board.graph;
    this.paths = board.ends.map(() => []);
    this.#board = board;
    this.#tuning = tuning;
    this.#random = random;
    this.#isClosed = new Uint8Array(size);
    for (const place of [...board.blocked, ...board.ends.flat()]) this.#isClosed[place] = 1;
    this.#users = Array.from(this.#isClosed, () => []);
    this.#costs = new Float64Array(size).fill(1);
    this.#noise = new Float64Array(2 * size).map(() => random.below(100) / 100);
    this.#pairConflicts = board.ends.map(() => new Map());
    this.#placeConflicts = board.ends.map(() => new Map());
    this.#visits = new Int32Array(size);
    this.#previous = new Int32Array(size);
    this.#wayCosts = new Float64Array(size);
    this.#waiting = this.#shuffledPairs();
  }

  /** Reroutes until no place is shared, or until the budget or the attempt's rounds have ended. */
  run(budget: Budget): "joined" | "paused" | "failed" {
    for (;;) {
      for (let pair = this.#waiting.pop(); pair !== undefined; pair = this.#waiting.pop()) {
        const path = this.paths[pair];
        const isClear = path.length > 0 && path.every((place) => this.#users[place].length === 1);
        const places = isClear && !this.#tuning.movesEveryPath ? path.length / 10 : this.#reroute(pair, isClear);
        if (!budget.spend(WORK_PER_PLACE * (places + 1))) return "paused";
      }
      budget.spend(this.#costs.length / 100);
      if (!this.#recordConflicts()) return "joined";
      if (++this.#rounds === this.#tuning.rounds) return "failed";
      this.#waiting = this.#shuffledPairs();
    }
  }

  #shuffledPairs(): number[] {
    const { ends } = this.#board;
    return this.#random.shuffled(range(ends.length).filter((pair) => ends[pair].length > 0));
  }

  /** Raises the costs wherever a place is shared at the end of a round. Returns false if none is. */
  #recordConflicts(): boolean {
    const { historyCost, keptHistory, pairConflictCost, placeConflictCost } = this.#tuning;
    const costs = this.#costs;
    const met = new Set<number>();
    for (let place = 0; place < costs.length; place++) {
      costs[place] = 1 + (costs[place] - 1) * keptHistory;
      const users = this.#users[place];
      if (users.length < 2) continue;
      costs[place] += historyCost;
      for (const pair of users) {
        addTo(this.#placeConflicts[pair], place, placeConflictCost);
        for (const other of users) if (other !== pair) met.add(pair * this.paths.length + other);
      }
    }
    const pairs = this.paths.length;
    for (const both of met) addTo(this.#pairConflicts[Math.floor(both / pairs)], both % pairs, pairConflictCost);
    return met.size > 0;
  }

  /** Routes one pair again, with `staysClear` only through free places. Returns the number of places visited. */
  #reroute(pair: number, staysClear: boolean): number {
    const users = this.#users;
    for (const place of this.paths[pair]) users[place].splice(users[place].indexOf(pair), 1);
    const [first, second] = this.#board.ends[pair];
    const visited = this.#search(pair, second, first, staysClear);
    const path = [first];
    for (let place = first; place !== second; place = this.#previous[place]) path.push(this.#previous[place]);
    for (const place of path) users[place].push(pair);
    this.paths[pair] = path;
    return visited;
  }

  /**
   * Runs weighted A*, and returns the number of places that it visited. Costs belong to places and not to steps, so the
   * first visit to a place is kept.
   */
  #search(pair: number, start: number, goal: number, staysClear: boolean): number {
    const { graph } = this.#board;
    const { heuristicWeight } = this.#tuning;
    const visits = this.#visits;
    const wayCosts = this.#wayCosts;
    const queue = this.#queue;
    const noiseOffset = this.#random.below(graph.size);
    const search = ++this.#searches;
    queue.size = 0;
    queue.push(start, 0);
    wayCosts[start] = 0;
    let visited = 0;
    for (; visits[goal] !== search; visited++) {
      const place = queue.pop();
      for (let direction = 0; direction < 4; direction++) {
        const next = graph.step(place, direction);
        if (next === NO_PLACE || visits[next] === search || (this.#isClosed[next] && next !== goal)) continue;
        const isTaken = this.#users[next].length > 0;
        if (isTaken && staysClear) continue;
        visits[next] = search;
        this.#previous[next] = place;
        const cost =
          this.#costs[next] + this.#noise[noiseOffset + next] + (isTaken ? this.#costToShare(pair, next) : 0);
        wayCosts[next] = wayCosts[place] + cost;
        queue.push(next, wayCosts[next] + heuristicWeight * graph.distance(next, goal));
      }
    }
    return visited;
  }

  #costToShare(pair: number, place: number): number {
    const { sharingCost, pairConflictCost } = this.#tuning;
    const users = this.#users[place];
    const each = sharingCost + CONGESTION_FACTOR * this.#costs[place] + (this.#placeConflicts[pair].get(place) ?? 0);
    let total = each * users.length;
    if (pairConflictCost > 0) for (const other of users) total += this.#pairConflicts[pair].get(other) ?? 0;
    return total;
  }
}

/** Finds routings, but proves nothing and may find the same one twice. Each pair's ends must be connected. */
export class NegotiatedRouter implements RoutingSearch {
  readonly #board: FlowBoard;
  readonly #random: Random;
  #negotiation: Negotiation | undefined;
  #failures = 0;

  constructor(board: FlowBoard, random: Random) {
    this.#board = board;
    this.#random = random;
  }

  next(budget: Budget): Routing | "paused" {
    while (budget.spend()) {
      const tuning = this.#failures % 2 === 0 ? QUICK : PATIENT;
      const negotiation = this.#negotiation ?? new Negotiation(this.#board, tuning, this.#random);
      const outcome = negotiation.run(budget);
      this.#negotiation = outcome === "paused" ? negotiation : undefined;
      if (outcome === "joined") return negotiation.paths;
      if (outcome === "failed") this.#failures++;
    }
    return "paused";
  }
}
