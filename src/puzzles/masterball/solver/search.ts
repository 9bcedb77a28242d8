import type { Budget } from "../../../core/budget.ts";
import { clamp } from "../../../core/geometry.ts";
import { beamSearch, workPerNode } from "../../../search/beam.ts";
import { BidirectionalBfs } from "../../../search/bidirectional-bfs.ts";
import { withoutBytes } from "../../../search/improve.ts";
import { type MovePath, stateAfter } from "../../../search/space.ts";
import { type BallHeuristic, brokenLinkHeuristic } from "./beam-heuristics.ts";
import { inverseOf, pathFromInverse } from "./inverse.ts";
import type { MasterballSpace } from "./space.ts";

/** Shares of a round's effort for the largest layer of the exact search. Beside a network it is just an endgame table. */
const EXACT_SHARE = { learned: 0.04, counted: 0.3 };
/** Within this many moves of a proof, the exact search gets the whole effort. */
const NEAR_PROOF = 2;
/** A beam that has come no nearer in this many moves is lost. */
const PATIENCE = 14;

/** A way home from anywhere, however long. */
type Fallback = (state: Int32Array) => MovePath;

/** The search for one model's way home from any of some starts: exact as far as it can afford, and then by a beam. */
export class MasterballSearch {
  /** The shortest so far. */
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

  /** Looks for a path shorter than its own and than `known`. */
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

  /** A way home that is shorter than `bound`. */
  #beam(starts: readonly Int32Array[], effort: number, bound: number, budget: Budget): MovePath | undefined {
    const { bfs } = this;
    const space = this.#space;
    const heuristic = { ...(this.#network ?? brokenLinkHeuristic(space)), pathToGoal: bfs.pathToGoal.bind(bfs) };
    // The endgame table holds the last moves, and a first path is seldom longer than the pieces are many.
    const depth = bound - 1 - bfs.endgameRadius;
    const width = effort / workPerNode(space, heuristic) / clamp(depth, 1, 1.5 * space.stateSize);
    const beam = { width, depth, patience: PATIENCE };
    const { start, path, reachedGoal } = beamSearch(space, heuristic, starts, beam, withoutBytes(bfs.bytes, budget));
    const rest = reachedGoal ? [] : this.#fallback?.(stateAfter(space, start, path));
    return rest && path.length + rest.length < bound ? [...path, ...rest] : undefined;
  }
}
