// The searches with which each round of the Hexagons solver looks for a shorter solution: IDA* for a proof, and a beam
// search for boards that are too large for one. This file decides how large the pattern databases and the beam can be
// for the round's effort.
import type { Budget } from "../../../core/contract/budget.ts";
import { type BeamResult, beamSearch, workPerNode } from "../../../search/beam.ts";
import { withoutBytes } from "../../../search/improve.ts";
import { distanceHeuristic, patternHeuristic } from "./beam-heuristics.ts";
import type { HexagonsBoard } from "./board.ts";
import { clusterGroups, readingOrderGroups } from "./groups.ts";
import { type IdaStarResult, idaStar, MAX_DEPTH } from "./ida-star.ts";
import { DistanceSumBound, type HexagonsBound, MaxBound, PatternBound } from "./lower-bounds.ts";
import { buildPatternDatabases, estimateBuildCost, type PatternDatabase } from "./pattern-databases.ts";

/** Up to this many cells, IDA* nearly always finds a shortest solution. */
export const PROVABLE_CELLS = 14;
/** Up to this many cells, databases of three or more tiles fit in memory. With corners the beam uses them too. */
const MAX_DATABASE_CELLS = { corners: 40, plain: 19 };
const GROUP_SIZES = [6, 5, 4, 3];
/** The maximum size of a reading-order group. The memory for larger ones is better spent on larger clusters. */
const LONGEST_RUN = 5;
/**
 * Building databases may cost up to this fraction of a round's effort. On 3x3, a wider beam is worth more than building
 * larger databases sooner.
 */
const DATABASE_SHARE = 0.9;
/** The fraction of a round's effort that IDA* gets on a larger board, where it succeeds only near the goal. */
const PROOF_SHARE = 0.1;
/** Roughly how many moves a beam makes for each step of the tiles' total distance from home. */
const MOVES_PER_STEP = { corners: 3.2, plain: 1.6 };
/** A narrower beam needs wider districts. If they would be wider than this, it does worse than no beam. */
const WIDEST_SPAN = { corners: 2, plain: 4 };
const MIN_PATIENCE = 20;

/** Searches a whole board from one start position, and keeps the databases and the lower bound between rounds. */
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

  /** Builds the largest pattern databases that the effort and the memory allow, if they are larger than the last. */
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

  /** Continues IDA* from the lower bound so far, looking for a solution of fewer than `upperBound` moves. */
  searchExact(effort: number, upperBound: number, budget: Budget): IdaStarResult {
    const board = this.#board;
    const part = budget.part(board.cellCount <= PROVABLE_CELLS ? effort : PROOF_SHARE * effort);
    const proof = idaStar(board, this.#bound, this.#start, this.#lowerBound, upperBound, part);
    this.#lowerBound = proof.lowerBound;
    return proof;
  }

  /**
   * Runs a beam search for a solution of fewer than `upperBound` moves. Its result may be only a partial solution. It
   * returns `undefined` if the effort is too small for a useful beam.
   */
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
