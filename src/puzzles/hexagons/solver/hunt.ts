import type { Budget } from "../../../core/budget.ts";
import { beamSearch, type Reach, workOfNode } from "../../../search/beam.ts";
import { beside } from "../../../search/improve.ts";
import type { Board } from "./board.ts";
import { type Bound, Distances, Greater, Patterns } from "./bounds.ts";
import { clustersOf, runsOf } from "./groups.ts";
import { driftGuide, patternGuide } from "./guides.ts";
import { DEEPEST, findShortest, type Proof } from "./shortest.ts";
import { buildTables, costOfTables, type Table } from "./tables.ts";

/** Up to this many cells, a shortest solution is nearly always within reach. */
export const PROVABLE_CELLS = 14;
/** Up to this many, tables of three tiles or more fit in memory. With corners they also steer the beam. */
const MOST_CELLS = { corners: 40, plain: 19 };
const GROUP_SIZES = [6, 5, 4, 3];
/** Longer runs would take the memory that larger clusters use better. */
const LONGEST_RUN = 5;
/** Tables may cost this share of the round that builds them. On 3x3, a wider beam is worth more than larger ones sooner. */
const TABLE_SHARE = 0.9;
/** Of a round's effort, what goes to proof on a larger board, where it only succeeds near the goal. */
const PROOF_SHARE = 0.1;
/** About how many moves a beam makes for each step that the tiles are from home. */
const PACE = { corners: 3.2, plain: 1.6 };
/** A beam so narrow that its districts would have to be wider than this does worse than no beam. */
const WIDEST_SPAN = { corners: 2, plain: 4 };
const LEAST_PATIENCE = 20;

/** The searches of a whole board from one start, and the tables that they share. */
export class Hunt {
  readonly #board: Board;
  readonly #start: Int32Array;
  readonly #mode: "corners" | "plain";
  readonly #steps: number;
  #tables: readonly Table[] | undefined;
  #bound: Bound;
  #groupSize = 0;
  #bytes = 0;
  #least = 0;

  constructor(board: Board, start: Int32Array) {
    this.#board = board;
    this.#start = start;
    this.#bound = new Distances(board);
    this.#mode = board.shape.corners ? "corners" : "plain";
    this.#steps = board.astray(start).reduce((sum, cell) => sum + board.distance(cell, start[cell]), 0);
  }

  get isBeyondProof(): boolean {
    return this.#least >= DEEPEST;
  }

  /** Builds the largest tables that the effort and the memory allow. */
  equip(effort: number, budget: Budget): void {
    const board = this.#board;
    if (board.cells > MOST_CELLS[this.#mode]) return;
    for (const size of GROUP_SIZES.filter((most) => most > this.#groupSize)) {
      const [clusters, runs] = [clustersOf(board, size), runsOf(board, Math.min(size, LONGEST_RUN))];
      const groups = [...clusters, ...runs];
      const { work, bytes } = costOfTables(board, groups);
      if (work > TABLE_SHARE * effort || bytes + this.#bytes > budget.bytes) continue;
      const tables = buildTables(board, groups, budget);
      if (!tables) return;
      [this.#groupSize, this.#bytes, this.#tables] = [size, bytes, tables];
      const sumOf = (from: number, to?: number) => new Patterns(board, tables.slice(from, to));
      this.#bound = new Greater(sumOf(0, clusters.length), sumOf(clusters.length));
      return;
    }
  }

  /** Looks for a shortest solution, if there is one shorter than `known`. */
  prove(effort: number, known: number, budget: Budget): Proof {
    const board = this.#board;
    const part = budget.part(board.cells <= PROVABLE_CELLS ? effort : PROOF_SHARE * effort);
    const proof = findShortest(board, this.#bound, this.#start, this.#least, known, part);
    this.#least = proof.least;
    return proof;
  }

  /** Comes as near home as a beam can in fewer than `known` moves, unless the effort is too little for one. */
  approach(effort: number, known: number, budget: Budget): Reach | undefined {
    const board = this.#board;
    const astray = board.astray(this.#start).length;
    const depth = Math.min(known - 1, Math.ceil(2 * PACE[this.#mode] * this.#steps) + 4 * LEAST_PATIENCE);
    const layers = Math.min(depth, PACE[this.#mode] * this.#steps);
    const tables = board.shape.corners ? this.#tables : undefined;
    const guideFor = (span: number) => (tables ? patternGuide(board, tables) : driftGuide(board, this.#start, span));
    const width = effort / layers / workOfNode(board, guideFor(1));
    const span = Math.max(2, Math.ceil(Math.sqrt((2 * astray) / width)));
    if (span > WIDEST_SPAN[this.#mode]) return undefined;
    const beam = { width, depth, patience: LEAST_PATIENCE + astray };
    return beamSearch(board, guideFor(span), [this.#start], beam, beside(this.#bytes, budget));
  }
}
