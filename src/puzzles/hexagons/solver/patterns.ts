// Pattern tables: exact answers for a few tiles at a time.
import type { Budget } from "../../../core/budget.ts";
import { best, range } from "../../../core/lists.ts";
import { withRoom } from "../../../search/grow.ts";
import { NO_CELL } from "../layout.ts";
import { type Board, EMPTY, WAYS } from "./board.ts";
import type { Bound } from "./bounds.ts";

/** Between them they hold every tile once. */
type Groups = readonly (readonly number[])[];

const UNREACHED = 255;
/** Of building a table, for each of its entries that is reached. */
const ENTRY_WORK = 0.1;

const entriesOf = (board: Board, tiles: number): number => board.cells ** tiles * board.gaps.length;

/**
 * How often the tiles of a group must move, wherever they and the gap are, if all other tiles move for nothing. An
 * index has the gap for its lowest digit, and then the tiles' cells.
 */
function buildTable(board: Board, group: readonly number[], budget: Budget): Uint8Array | undefined {
  const { cells, from, to, next } = board;
  const gaps = board.gaps.length;
  const table = new Uint8Array(entriesOf(board, group.length)).fill(UNREACHED);
  const weights = Int32Array.from(group, (_, digit) => entriesOf(board, digit));
  /** For the placing in hand, the weight of the digit of the tile on each cell, or 0. */
  const weightOn = new Int32Array(cells);
  const freeGaps = new Int32Array(gaps);
  let [layer, later] = [new Int32Array(1), new Int32Array(1)];
  let laterSize = 0;

  /** Follows an entry's free moves, which stay in one row of the table, and leaves the others for the next layer. */
  function expand(index: number, moves: number): number {
    const placing = index - (index % gaps);
    for (let cell = 0; cell < cells; cell++) weightOn[cell] = 0;
    for (let digit = 0; digit < weights.length; digit++)
      weightOn[((index / weights[digit]) | 0) % cells] = weights[digit];
    freeGaps[0] = index - placing;
    let found = 1;
    for (let taken = 0; taken < found; taken++) {
      for (let slide = WAYS * freeGaps[taken], end = slide + WAYS; slide < end; slide++) {
        if (from[slide] === NO_CELL) continue;
        const weight = weightOn[from[slide]];
        const reached = placing + next[slide] + weight * (to[slide] - from[slide]);
        const cost = weight === 0 ? moves : moves + 1;
        if (table[reached] <= cost) continue;
        table[reached] = cost;
        if (weight === 0) freeGaps[found++] = next[slide];
        else later[laterSize++] = reached;
      }
    }
    return found;
  }

  layer[0] = group.reduce((index, tile, digit) => index + tile * weights[digit], board.home[cells]);
  table[layer[0]] = 0;
  for (let moves = 0, size = 1; size > 0; moves++) {
    for (let taken = 0; taken < size; taken++) {
      if (table[layer[taken]] < moves) continue;
      if (laterSize + WAYS * gaps > later.length) later = withRoom(later, laterSize + WAYS * gaps);
      if (!budget.spend(ENTRY_WORK * expand(layer[taken], moves))) return undefined;
    }
    [layer, later, size, laterSize] = [later, layer, laterSize, 0];
  }
  return table;
}

/** Groups of nearly equal size whose homes lie together: each starts furthest from the gap, and takes the nearest. */
export function clustersOf(board: Board, most: number): Groups {
  const groups: number[][] = [];
  const apart = (a: number, b: number) =>
    3 * (board.rows[a] - board.rows[b]) ** 2 + (board.columns[a] - board.columns[b]) ** 2;
  let left = range(board.tiles);
  while (left.length > 0) {
    const size = Math.ceil(left.length / Math.ceil(left.length / most));
    const group = [best(left, (tile) => left.reduce((sum, other) => sum + apart(tile, other), 0))];
    while (group.length < size) {
      const others = left.filter((tile) => !group.includes(tile));
      group.push(best(others, (tile) => -group.reduce((sum, other) => sum + apart(tile, other), 0)));
    }
    groups.push(group);
    left = left.filter((tile) => !group.includes(tile));
  }
  return groups;
}

/** Groups in reading order. They see what clusters miss: tiles of one row that must pass each other. */
export const runsOf = ({ tiles }: Board, most: number): Groups =>
  range(Math.ceil(tiles / most)).map((run) => range(tiles).slice(run * most, (run + 1) * most));

/** The sum of a table for each group of tiles. No move is counted twice, so it is a lower bound. */
export class Patterns implements Bound {
  readonly work: number;
  readonly #cells: number;
  readonly #tables: readonly Uint8Array[];
  readonly #indices: Int32Array;
  /** By tile. */
  readonly #groups: Int32Array;
  readonly #weights: Int32Array;

  /** About what it costs to build the tables for these groups. */
  static cost(board: Board, groups: Groups): { work: number; bytes: number } {
    const sizes = groups.map(({ length }) => length);
    const reached = (size: number) =>
      range(size).reduce((ways, tile) => ways * (board.tiles - tile), board.gaps.length);
    return {
      work: sizes.reduce((sum, size) => sum + ENTRY_WORK * reached(size), 0),
      bytes: sizes.reduce((sum, size) => sum + entriesOf(board, size), 4 * reached(Math.max(...sizes))),
    };
  }

  static build(board: Board, groups: Groups, budget: Budget): Patterns | undefined {
    const tables = groups.flatMap((group) => (budget.isSpent ? [] : (buildTable(board, group, budget) ?? [])));
    return tables.length === groups.length ? new Patterns(board, groups, tables) : undefined;
  }

  private constructor(board: Board, groups: Groups, tables: readonly Uint8Array[]) {
    this.work = 0.03 + 0.015 * groups.length;
    this.#cells = board.cells;
    this.#tables = tables;
    this.#indices = new Int32Array(groups.length);
    this.#groups = new Int32Array(board.tiles);
    this.#weights = new Int32Array(board.tiles);
    for (const [index, group] of groups.entries()) {
      for (const [digit, tile] of group.entries()) {
        this.#groups[tile] = index;
        this.#weights[tile] = entriesOf(board, digit);
      }
    }
  }

  reset(states: Int32Array, at: number): void {
    for (let group = 0; group < this.#indices.length; group++) this.#indices[group] = 0;
    for (let cell = 0; cell < this.#cells; cell++)
      if (states[at + cell] !== EMPTY) this.move(states[at + cell], 0, cell);
  }

  move(tile: number, from: number, to: number): void {
    this.#indices[this.#groups[tile]] += this.#weights[tile] * (to - from);
  }

  value(gap: number): number {
    const tables = this.#tables;
    let sum = 0;
    for (let group = 0; group < tables.length; group++) sum += tables[group][this.#indices[group] + gap];
    return sum;
  }
}
