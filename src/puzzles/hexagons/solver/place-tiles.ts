// Brings up to three Hexagons tiles home by weighted A*, without moving any locked tile. A search state holds only the
// cells of those target tiles and the gap. All other tiles are treated as alike, which keeps the search small even on
// the largest board.

import type { Budget } from "../../../core/contract/budget.ts";
import { NO_CELL } from "../../../core/util/grid.ts";
import { ensureCapacity } from "../../../search/ensure-capacity.ts";
import { Heap } from "../../../search/heap.ts";
import type { MovePath } from "../../../search/space.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { DIRECTION_COUNT, type HexagonsBoard } from "./board.ts";

/**
 * Returns roughly how many moves it takes to move a tile one step, and to move the gap one step. The values were tuned
 * on 6x6 and 10x10: lower ones save a few percent of the moves, but take several times as much search.
 */
export const movesPerStep = ({ shape }: HexagonsBoard) =>
  shape.corners ? { tile: 6.5, gap: 1.5 } : { tile: 3.2, gap: 0.9 };

const MAX_TARGETS = 3;
/** A node is `FIELDS` numbers: the cells of the targets, and then the gap, the parent and the move. */
const [GAP, PARENT, MOVE, FIELDS] = [MAX_TARGETS, MAX_TARGETS + 1, MAX_TARGETS + 2, MAX_TARGETS + 3];
const CELL_BITS = 12;
const NODE_WORK = 0.25;
const NODE_BYTES = 120;
/** To identify a tile, only this many moves are traced back. Earlier moves are assumed not to have moved it. */
const TRACE_DEPTH = 12;

export class TilePlacer {
  /** Has a 1 for each cell whose tile must not move. */
  readonly locked: Uint8Array;
  readonly #board: HexagonsBoard;
  readonly #disturbancePenalty: number;
  readonly #stepCost: { tile: number; gap: number };
  #nodes = new Int32Array(256 * FIELDS);
  #costs = new Float64Array(256);

  /**
   * `disturbancePenalty` is added to a move's cost if it takes another tile a step away from home, and subtracted if it
   * takes that tile a step nearer. `heuristicWeight` multiplies the estimate of the remaining moves.
   */
  constructor(board: HexagonsBoard, disturbancePenalty: number, heuristicWeight: number) {
    const { tile, gap } = movesPerStep(board);
    this.#board = board;
    this.#disturbancePenalty = disturbancePenalty;
    this.#stepCost = { tile: heuristicWeight * tile, gap: heuristicWeight * gap };
    this.locked = new Uint8Array(board.cellCount);
  }

  /** Finds moves that bring each target within `slack` steps of home. It returns `undefined` if it finds none. */
  place(state: Int32Array, targets: readonly number[], slack: number, budget: Budget): MovePath | undefined {
    const { from, to, next, cellCount } = this.#board;
    const [open, known] = [new Heap(), new StateTable(64)];
    this.#nodes.fill(NO_CELL, 0, FIELDS).set(targets.map((tile) => state.indexOf(tile)));
    this.#nodes[GAP] = state[cellCount];
    this.#costs[0] = 0;
    open.push(0, 0);
    for (let size = 1; open.size > 0 && size * NODE_BYTES < budget.bytes; ) {
      const node = open.pop();
      this.#nodes = ensureCapacity(this.#nodes, (size + DIRECTION_COUNT) * FIELDS);
      this.#costs = ensureCapacity(this.#costs, size + DIRECTION_COUNT);
      const nodes = this.#nodes;
      const costs = this.#costs;
      const at = node * FIELDS;
      if (this.#estimate(at, targets, slack) === 0) return this.#pathTo(node);
      const high = (nodes[at] << CELL_BITS) ^ nodes[at + 1];
      if (known.setIfAbsent(high, (nodes[at + GAP] << (CELL_BITS + 1)) ^ nodes[at + 2], 0) !== ABSENT) continue;
      const entered = node === 0 ? NO_CELL : to[nodes[at + MOVE]];
      for (let slide = DIRECTION_COUNT * nodes[at + GAP], end = slide + DIRECTION_COUNT; slide < end; slide++) {
        if (from[slide] === NO_CELL || from[slide] === entered || this.locked[from[slide]]) continue;
        const child = size * FIELDS;
        let isTarget = false;
        for (let target = 0; target < MAX_TARGETS; target++) {
          const moves = nodes[at + target] === from[slide];
          nodes[child + target] = moves ? to[slide] : nodes[at + target];
          isTarget ||= moves;
        }
        nodes[child + GAP] = next[slide];
        nodes[child + PARENT] = node;
        nodes[child + MOVE] = slide;
        costs[size] =
          costs[node] +
          1 +
          (isTarget || this.#disturbancePenalty === 0 ? 0 : this.#disturbanceCost(state, node, slide));
        open.push(size, costs[size] + this.#estimate(child, targets, slack));
        size++;
        if (!budget.spend(NODE_WORK)) return undefined;
      }
    }
    return undefined;
  }

  /**
   * Estimates the remaining moves from each target's distance from home, and the gap's distance from the nearest target
   * that still has to move.
   */
  #estimate(at: number, targets: readonly number[], slack: number): number {
    const board = this.#board;
    const spaces = board.gaps[this.#nodes[at + GAP]];
    let steps = 0;
    let approach = Number.POSITIVE_INFINITY;
    for (let target = 0; target < targets.length; target++) {
      const cell = this.#nodes[at + target];
      const away = board.distance(cell, targets[target]) - slack;
      if (away <= 0) continue;
      steps += away;
      approach = Math.min(approach, board.distance(cell, spaces[0]) + board.distance(cell, spaces[spaces.length - 1]));
    }
    return steps === 0 ? 0 : this.#stepCost.tile * steps + this.#stepCost.gap * (approach / 2 - 1);
  }

  /**
   * Returns the penalty for moving a tile that is not a target. Nodes do not record such tiles, so this one is
   * identified by tracing its moves back towards the start.
   */
  #disturbanceCost(state: Int32Array, node: number, slide: number): number {
    const board = this.#board;
    const nodes = this.#nodes;
    let cell = board.from[slide];
    for (let at = node * FIELDS, age = 0; at > 0 && age < TRACE_DEPTH; at = nodes[at + PARENT] * FIELDS, age++) {
      if (board.to[nodes[at + MOVE]] === cell) cell = board.from[nodes[at + MOVE]];
    }
    const tile = state[cell];
    return tile < 0
      ? 0
      : this.#disturbancePenalty * (board.distance(board.to[slide], tile) - board.distance(board.from[slide], tile));
  }

  #pathTo(node: number): MovePath {
    const path: number[] = [];
    for (let at = node; at > 0; at = this.#nodes[at * FIELDS + PARENT])
      path.push(this.#nodes[at * FIELDS + MOVE] % DIRECTION_COUNT);
    return path.reverse();
  }
}
