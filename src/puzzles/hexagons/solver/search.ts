import type { Budget } from "../../../core/budget.ts";
import { type BeamResult, beamSearch, workPerNode } from "../../../search/beam.ts";
import { withoutBytes } from "../../../search/improve.ts";
import { distanceHeuristic, patternHeuristic } from "./beam-heuristics.ts";
import type { HexagonsBoard } from "./board.ts";
import { clusterGroups, readingOrderGroups } from "./groups.ts";
import { type IdaStarResult, idaStar, MAX_DEPTH } from "./ida-star.ts";
import { DistanceSumBound, type HexagonsBound, MaxBound, PatternBound } from "./lower-bounds.ts";
import { buildPatternDatabases, estimateBuildCost, type PatternDatabase } from "./pattern-databases.ts";

/** Up to this many cells, a shortest solution is nearly always within reach. */
export const PROVABLE_CELLS = 14;
/** Up to this many, tables of three tiles or more fit in memory. With corners they also steer the beam. */
const MAX_DATABASE_CELLS = { corners: 40, plain: 19 };
const GROUP_SIZES = [6, 5, 4, 3];
/** Longer runs would take the memory that larger clusters use better. */
const LONGEST_RUN = 5;
/** Tables may cost this share of the round that builds them. On 3x3, a wider beam is worth more than larger ones sooner. */
const DATABASE_SHARE = 0.9;
/** Of a round's effort, what goes to proof on a larger board, where it only succeeds near the goal. */
const PROOF_SHARE = 0.1;
/** About how many moves a beam makes for each step that the tiles are from home. */
const MOVES_PER_STEP = { corners: 3.2, plain: 1.6 };
/** A beam so narrow that its districts would have to be wider than this does worse than no beam. */
const WIDEST_SPAN = { corners: 2, plain: 4 };
const MIN_PATIENCE = 20;

/** The searches of a whole board from one start, and the tables that they share. */
export class HexagonsSearch {
  readonly #board: HexagonsBoard;
  readonly #start: Int32Array;
  readonly #mode: "corners" | "plain";
  readonly #steps: number;
  #databases: readonly PatternDatabase[] | undefined;
  #bound: HexagonsBound;
  #groupSize = 0;
  #bytes = 0;
  #lowerBound = 0;

  constructor(board: HexagonsBoard, start: Int32Array) {
    this.#board = board;
    this.#start = start;
    this.#bound = new DistanceSumBound(board);
    this.#mode = board.shape.corners ? "corners" : "plain";
    this.#steps = board.misplacedCells(start).reduce((sum, cell) => sum + board.distance(cell, start[cell]), 0);
  }

  get isTooDeep(): boolean {
    return this.#lowerBound >= MAX_DEPTH;
  }

  /** Builds the largest tables that the effort and the memory allow. */
  buildLargerDatabases(effort: number, budget: Budget): void {
    const board = this.#board;
    if (board.cellCount > MAX_DATABASE_CELLS[this.#mode]) return;
    for (const size of GROUP_SIZES.filter((most) => most > this.#groupSize)) {
      const [clusters, runs] = [clusterGroups(board, size), readingOrderGroups(board, Math.min(size, LONGEST_RUN))];
      const groups = [...clusters, ...runs];
      const { work, bytes } = estimateBuildCost(board, groups);
      if (work > DATABASE_SHARE * effort || bytes + this.#bytes > budget.bytes) continue;
      const databases = buildPatternDatabases(board, groups, budget);
      if (!databases) return;
      [this.#groupSize, this.#bytes, this.#databases] = [size, bytes, databases];
      const sumOf = (from: number, to?: number) => new PatternBound(board, databases.slice(from, to));
      this.#bound = new MaxBound(sumOf(0, clusters.length), sumOf(clusters.length));
      return;
    }
  }

  /** Looks for a shortest solution, if there is one shorter than `known`. */
  searchExact(effort: number, upperBound: number, budget: Budget): IdaStarResult {
    const board = this.#board;
    const part = budget.part(board.cellCount <= PROVABLE_CELLS ? effort : PROOF_SHARE * effort);
    const proof = idaStar(board, this.#bound, this.#start, this.#lowerBound, upperBound, part);
    this.#lowerBound = proof.lowerBound;
    return proof;
  }

  /** Comes as near home as a beam can in fewer than `known` moves, unless the effort is too little for one. */
  searchBeam(effort: number, upperBound: number, budget: Budget): BeamResult | undefined {
    const board = this.#board;
    const misplacedCount = board.misplacedCells(this.#start).length;
    const depth = Math.min(upperBound - 1, Math.ceil(2 * MOVES_PER_STEP[this.#mode] * this.#steps) + 4 * MIN_PATIENCE);
    const layers = Math.min(depth, MOVES_PER_STEP[this.#mode] * this.#steps);
    const databases = board.shape.corners ? this.#databases : undefined;
    const heuristicFor = (span: number) =>
      databases ? patternHeuristic(board, databases) : distanceHeuristic(board, this.#start, span);
    const width = effort / layers / workPerNode(board, heuristicFor(1));
    const span = Math.max(2, Math.ceil(Math.sqrt((2 * misplacedCount) / width)));
    if (span > WIDEST_SPAN[this.#mode]) return undefined;
    const beam = { width, depth, patience: MIN_PATIENCE + misplacedCount };
    return beamSearch(board, heuristicFor(span), [this.#start], beam, withoutBytes(this.#bytes, budget));
  }
}
