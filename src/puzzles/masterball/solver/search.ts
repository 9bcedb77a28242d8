// Searches for a short solution of a ball, or of one band. Each round first extends a bidirectional breadth-first
// search, which can prove a solution the shortest. If that does not finish, a beam search follows, and uses the goal's
// side of the breadth-first search as its endgame table.
import type { Budget } from "../../../core/contract/budget.ts";
import { clamp } from "../../../core/util/geometry.ts";
import { beamSearch, workPerNode } from "../../../search/beam.ts";
import { BidirectionalBfs } from "../../../search/bidirectional-bfs.ts";
import { withoutBytes } from "../../../search/improve.ts";
import { type MovePath, stateAfter } from "../../../search/space.ts";
import { type BallHeuristic, brokenLinkHeuristic } from "./beam-heuristics.ts";
import { inverseOf, pathFromInverse } from "./inverse.ts";
import type { MasterballSpace } from "./space.ts";

/**
 * The fraction of a round's effort that one layer of the exact search may cost, with a network (`learned`) and without
 * one (`counted`). With a network, the exact search serves mainly as an endgame table.
 */
const EXACT_SHARE = { learned: 0.04, counted: 0.3 };
/** When the lower bound is within this many moves of the best solution, the exact search gets the whole effort. */
const NEAR_PROOF = 2;
/** A beam is abandoned after this many moves without a better score. */
const PATIENCE = 14;

/** Solves any state, however many moves that takes. It finishes a beam that did not reach the goal. */
type Fallback = (state: Int32Array) => MovePath;

/** Searches for a path to the goal from any of several start states, and keeps its progress between rounds. */
export class MasterballSearch {
  /** The shortest path found so far. */
  path: MovePath | undefined;
  readonly bfs: BidirectionalBfs;
  readonly #space: MasterballSpace;
  readonly #starts: readonly Int32Array[];
  readonly #network: BallHeuristic | undefined;
  readonly #fallback: Fallback | undefined;

  constructor(space: MasterballSpace, starts: readonly Int32Array[], network?: BallHeuristic, fallback?: Fallback) {
    this.#fallback = fallback;
    this.#space = space;
    this.#starts = starts;
    this.#network = network;
    this.bfs = new BidirectionalBfs(space, starts, space.goal);
    this.path = this.bfs.path;
  }

  /**
   * Runs one round, looking for a path that is shorter than both its own and `upperBound`. It returns its best path.
   */
  run(effort: number, upperBound: number, budget: Budget): MovePath | undefined {
    const { bfs } = this;
    const space = this.#space;
    const bound = Math.min(upperBound, this.path?.length ?? upperBound);
    const share = bound - bfs.lowerBound <= NEAR_PROOF ? 1 : EXACT_SHARE[this.#network ? "learned" : "counted"];
    bfs.deepen(share * effort, bound, budget);
    this.path = bfs.path ?? this.path;
    if (bfs.path || bfs.lowerBound >= bound) return this.path;

    const triesInverse = space.shape.orient && this.#network !== undefined && this.#starts.length === 1;
    this.path = this.#beam(this.#starts, triesInverse ? effort / 2 : effort, bound, budget) ?? this.path;
    if (!triesInverse) return this.path;
    const [start] = this.#starts;
    const inverse = this.#beam([inverseOf(start)], effort / 2, Math.min(bound, this.path?.length ?? bound), budget);
    if (inverse) this.path = pathFromInverse(space, start, inverse);
    return this.path;
  }

  /** Runs a beam search, and returns its solution if that has fewer than `bound` moves. */
  #beam(starts: readonly Int32Array[], effort: number, bound: number, budget: Budget): MovePath | undefined {
    const { bfs } = this;
    const space = this.#space;
    const heuristic = { ...(this.#network ?? brokenLinkHeuristic(space)), pathToGoal: bfs.pathToGoal.bind(bfs) };
    // The endgame table supplies the last moves, so the beam need not go that deep. The width assumes at most 1.5
    // layers for each piece, because a first path seldom has more moves than there are pieces.
    const depth = bound - 1 - bfs.endgameRadius;
    const width = effort / workPerNode(space, heuristic) / clamp(depth, 1, 1.5 * space.stateSize);
    const beam = { width, depth, patience: PATIENCE };
    const { start, path, reachedGoal } = beamSearch(space, heuristic, starts, beam, withoutBytes(bfs.bytes, budget));
    const rest = reachedGoal ? [] : this.#fallback?.(stateAfter(space, start, path));
    return rest && path.length + rest.length < bound ? [...path, ...rest] : undefined;
  }
}
