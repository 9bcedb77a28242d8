// Joins the pairs without filling the board, by negotiated congestion routing (as in the PathFinder algorithm for
// circuits). Paths may share a place at first. Each path that shares one is routed again with A*, while the cost of the
// shared places keeps rising, until no place is shared. It works on any board.
import type { Budget } from "../../../../core/contract/budget.ts";
import { range } from "../../../../core/util/lists.ts";
import type { Random } from "../../../../core/util/random.ts";
import { Heap } from "../../../../search/heap.ts";
import { NO_PLACE } from "../../board/graph.ts";
import type { FlowBoard, Routing } from "../../board.ts";
import type { RoutingSearch } from "../model/routing-search.ts";

/** The costs and limits of one attempt. In a round, each pair has one turn. */
interface RouterTuning {
  /** How much a place's cost rises for each path that is on it now, as a multiple of its own cost. */
  readonly congestionCost: number;
  /** How much a place's cost rises for each time that it was shared before. */
  readonly historyCost: number;
  /**
   * The extra cost of sharing a place with a path, for each earlier conflict with that path. Costs on places only move
   * a crossing along, whereas this cost sends one path round the other.
   */
  readonly conflictCost: number;
  /** The fractions of the history costs and of the conflict costs that are left after each round. */
  readonly keptHistory: number;
  readonly keptConflicts: number;
  /** A path that shares no place is routed again on one in this many turns, to undo detours. With 0 it never is. */
  readonly turnsToShorten: number;
  /** The cost that A* estimates for each remaining step. Above 1 the search is faster, but its paths cost more. */
  readonly heuristicWeight: number;
  /** The attempt is given up after this many rounds, because one that goes on for long seldom ends. */
  readonly rounds: number;
}

/** Of eleven settings that were tried, this joined the most of 42 random and planted boards from 14x14 to 100x100. */
const QUICK: RouterTuning = {
  congestionCost: 4,
  historyCost: 3,
  conflictCost: 30,
  keptHistory: 1,
  keptConflicts: 1,
  turnsToShorten: 0,
  heuristicWeight: 1.4,
  rounds: 300,
};

/** This is for crowded boards. It came from a random search over 120 settings, on a 20x20 board with long detours. */
const PATIENT: RouterTuning = {
  congestionCost: 1,
  historyCost: 0.1,
  conflictCost: 1,
  keptHistory: 0.997,
  keptConflicts: 0.997,
  turnsToShorten: 6,
  heuristicWeight: 1,
  rounds: 2500,
};

/** One in this many attempts is a quick one, starting with the first. */
const ATTEMPTS_PER_QUICK_ONE = 3;
const WORK_PER_PLACE = 0.15;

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
  /** For each place, its cost when it is free. Costs start at random between 1 and 2, and decay towards 1. */
  readonly #costs: Float64Array;
  /** For each pair, the cost of its conflicts with each other pair. */
  readonly #conflicts: Map<number, number>[];
  /** For each place, the turn in which A* last reached it. */
  readonly #visits: Int32Array;
  /** For each place, the place from which A* reached it. */
  readonly #previous: Int32Array;
  /** For each place, the cost of the way by which A* reached it. */
  readonly #wayCosts: Float64Array;
  readonly #queue = new Heap();
  /** The pairs that have not yet had their turn in this round. */
  #waiting: number[] = [];
  #turn = 0;
  #unroutedPairs: number;
  #sharedPlaces = 0;

  constructor(board: FlowBoard, tuning: RouterTuning, random: Random) {
    const { size } = board.graph;
    this.paths = board.ends.map(() => []);
    this.#board = board;
    this.#tuning = tuning;
    this.#random = random;
    this.#isClosed = new Uint8Array(size);
    for (const place of [...board.blocked, ...board.ends.flat()]) this.#isClosed[place] = 1;
    this.#users = Array.from(this.#isClosed, () => []);
    this.#costs = Float64Array.from(this.#isClosed, () => 1 + random.below(100) / 100);
    this.#conflicts = board.ends.map(() => new Map());
    this.#visits = new Int32Array(size);
    this.#previous = new Int32Array(size);
    this.#wayCosts = new Float64Array(size);
    this.#unroutedPairs = board.ends.flat().length / 2;
  }

  /** Reroutes until no place is shared, or until the budget or the attempt's rounds have ended. */
  run(budget: Budget): "joined" | "paused" | "failed" {
    const { paths } = this;
    const { rounds, turnsToShorten } = this.#tuning;
    while (this.#unroutedPairs + this.#sharedPlaces > 0) {
      if (this.#turn >= rounds * paths.length) return "failed";
      if (this.#waiting.length === 0) this.#startRound(budget);
      const pair = this.#waiting.pop() as number;
      this.#turn++;
      if (this.#board.ends[pair].length === 0) continue;
      const shared = paths[pair].filter((place) => this.#users[place].length > 1);
      const isShortened = turnsToShorten > 0 && this.#random.below(turnsToShorten) === 0;
      const isKept = shared.length === 0 && paths[pair].length > 0 && !isShortened;
      const places = isKept ? paths[pair].length / 10 : this.#reroute(pair, shared);
      if (!budget.spend(WORK_PER_PLACE * (places + 1))) return "paused";
    }
    return "joined";
  }

  #startRound(budget: Budget): void {
    this.#waiting = this.#random.shuffled(range(this.paths.length));
    const { keptHistory, keptConflicts } = this.#tuning;
    if (keptHistory === 1) return;
    const costs = this.#costs;
    for (let place = 0; place < costs.length; place++) costs[place] = 1 + (costs[place] - 1) * keptHistory;
    for (const conflicts of this.#conflicts) {
      for (const [pair, cost] of conflicts) conflicts.set(pair, cost * keptConflicts);
    }
    budget.spend(costs.length / 100 + this.paths.length / 2);
  }

  /** Routes one pair again. Returns the number of places that were visited. */
  #reroute(pair: number, shared: readonly number[]): number {
    const users = this.#users;
    const { historyCost, conflictCost, turnsToShorten } = this.#tuning;
    if (this.paths[pair].length === 0) this.#unroutedPairs--;
    for (const place of this.paths[pair]) {
      users[place].splice(users[place].indexOf(pair), 1);
      if (users[place].length === 1) this.#sharedPlaces--;
    }
    for (const place of shared) this.#costs[place] += historyCost;
    for (const otherPair of new Set(shared.flatMap((place) => users[place]))) {
      this.#addConflict(pair, otherPair, conflictCost);
      // A path that may be routed again at any time must remember the conflict too.
      if (turnsToShorten > 0) this.#addConflict(otherPair, pair, conflictCost);
    }
    const [first, second] = this.#board.ends[pair];
    const visited = this.#search(second, first, this.#conflicts[pair]);
    const path = [first];
    for (let place = first; place !== second; place = this.#previous[place]) path.push(this.#previous[place]);
    for (const place of path) if (users[place].push(pair) === 2) this.#sharedPlaces++;
    this.paths[pair] = path;
    return visited;
  }

  #addConflict(pair: number, otherPair: number, cost: number): void {
    this.#conflicts[pair].set(otherPair, (this.#conflicts[pair].get(otherPair) ?? 0) + cost);
  }

  /**
   * Runs weighted A*, and returns the number of places that it visited. Costs belong to places and not to steps, so the
   * first visit to a place is kept.
   */
  #search(start: number, goal: number, conflicts: ReadonlyMap<number, number>): number {
    const { graph } = this.#board;
    const { heuristicWeight } = this.#tuning;
    const visits = this.#visits;
    const wayCosts = this.#wayCosts;
    const queue = this.#queue;
    queue.size = 0;
    queue.push(start, 0);
    wayCosts[start] = 0;
    let visited = 0;
    for (; visits[goal] !== this.#turn; visited++) {
      const place = queue.pop();
      for (let direction = 0; direction < 4; direction++) {
        const next = graph.step(place, direction);
        if (next === NO_PLACE || visits[next] === this.#turn || (this.#isClosed[next] && next !== goal)) continue;
        visits[next] = this.#turn;
        this.#previous[next] = place;
        wayCosts[next] = wayCosts[place] + this.#costAt(next, conflicts);
        queue.push(next, wayCosts[next] + heuristicWeight * graph.distance(next, goal));
      }
    }
    return visited;
  }

  #costAt(place: number, conflicts: ReadonlyMap<number, number>): number {
    let total = this.#costs[place];
    const users = this.#users[place];
    for (let index = 0; index < users.length; index++) {
      total += this.#tuning.congestionCost * this.#costs[place] + (conflicts.get(users[index]) ?? 0);
    }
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
      const tuning = this.#failures % ATTEMPTS_PER_QUICK_ONE === 0 ? QUICK : PATIENT;
      const negotiation = this.#negotiation ?? new Negotiation(this.#board, tuning, this.#random);
      const outcome = negotiation.run(budget);
      this.#negotiation = outcome === "paused" ? negotiation : undefined;
      if (outcome === "joined") return negotiation.paths;
      if (outcome === "failed") this.#failures++;
    }
    return "paused";
  }
}
