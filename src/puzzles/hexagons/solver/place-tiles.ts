import type { Budget } from "../../../core/budget.ts";
import { withRoom } from "../../../search/grow.ts";
import { Heap } from "../../../search/heap.ts";
import type { MovePath } from "../../../search/space.ts";
import { ABSENT, StateTable } from "../../../search/state-table.ts";
import { NO_CELL } from "../layout.ts";
import { DIRECTION_COUNT, type HexagonsBoard } from "./board.ts";

/**
 * About how many moves it takes to bring a tile one step, and the gap one step. Tuned on 6x6 and 10x10: lower figures
 * save a few percent of the moves for several times the search.
 */
export const movesPerStep = ({ shape }: HexagonsBoard) =>
  shape.corners ? { tile: 6.5, gap: 1.5 } : { tile: 3.2, gap: 0.9 };

const MAX_TARGETS = 3;
/** A node is where the parcels are, then these. */
const [GAP, PARENT, MOVE, FIELDS] = [MAX_TARGETS, MAX_TARGETS + 1, MAX_TARGETS + 2, MAX_TARGETS + 3];
const CELL_BITS = 12;
const NODE_WORK = 0.25;
const NODE_BYTES = 120;
/** A tile that was pushed aside longer ago than this is taken to be where it was. */
const TRACE_DEPTH = 12;

/** Brings up to three tiles home by weighted A*, in which no other tile has a name. */
export class TilePlacer {
  /** Cells that nothing may leave. */
  readonly locked: Uint8Array;
  readonly #board: HexagonsBoard;
  readonly #disturbancePenalty: number;
  readonly #stepCost: { tile: number; gap: number };
  #nodes = new Int32Array(256 * FIELDS);
  #costs = new Float64Array(256);

  /**
   * `care` is what a move is charged for taking another tile a step from home, and is spared for the opposite. `haste`
   * multiplies the estimate of the moves that are left.
   */
  constructor(board: HexagonsBoard, disturbancePenalty: number, heuristicWeight: number) {
    const { tile, gap } = movesPerStep(board);
    this.#board = board;
    this.#disturbancePenalty = disturbancePenalty;
    this.#stepCost = { tile: heuristicWeight * tile, gap: heuristicWeight * gap };
    this.locked = new Uint8Array(board.cellCount);
  }

  /** Moves that bring each parcel within `slack` steps of its home. */
  place(state: Int32Array, targets: readonly number[], slack: number, budget: Budget): MovePath | undefined {
    const { from, to, next, cellCount } = this.#board;
    const [open, known] = [new Heap(), new StateTable(64)];
    this.#nodes.fill(NO_CELL, 0, FIELDS).set(targets.map((tile) => state.indexOf(tile)));
    this.#nodes[GAP] = state[cellCount];
    this.#costs[0] = 0;
    open.push(0, 0);
    for (let size = 1; open.size > 0 && size * NODE_BYTES < budget.bytes; ) {
      const node = open.pop();
      this.#nodes = withRoom(this.#nodes, (size + DIRECTION_COUNT) * FIELDS);
      this.#costs = withRoom(this.#costs, size + DIRECTION_COUNT);
      const nodes = this.#nodes;
      const costs = this.#costs;
      const at = node * FIELDS;
      if (this.#estimate(at, targets, slack) === 0) return this.#pathTo(node);
      const high = (nodes[at] << CELL_BITS) ^ nodes[at + 1];
      if (known.add(high, (nodes[at + GAP] << (CELL_BITS + 1)) ^ nodes[at + 2], 0) !== ABSENT) continue;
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

  /** Each parcel's way home, and the gap's way to the nearest that is not there. */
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

  /** What a slide does to the tile that makes it, which is traced back to the start to learn its name. */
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
