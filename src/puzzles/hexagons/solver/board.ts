// A Hexagons board, or a part of one, as a search space, with every slide precomputed in tables.
//
// The "gap" is the empty cell or, with corners, the pair of empty cells. Each possible gap has a number. A tile is
// identified by its home cell. A state holds the tile on each cell, then the gap's number, and then a 64-bit Zobrist
// hash, which each move updates.
import { NO_CELL } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { hashKey } from "../../../search/mix.ts";
import { NO_MOVE } from "../../../search/move-tree.ts";
import type { SearchSpace } from "../../../search/space.ts";
import { HEX_DIRECTIONS, type HexagonsShape, layoutOf, oppositeHexDirection } from "../layout.ts";
import { spacesOf } from "../level.ts";
import type { HexagonsState } from "../moves.ts";

export const EMPTY = -1;
export const DIRECTION_COUNT = HEX_DIRECTIONS.length;

const CELL_BITS = 12;

export class HexagonsBoard implements SearchSpace {
  readonly shape: HexagonsShape;
  /** The number that each of its cells has on the whole board. The last ones are the spaces of the solved board. */
  readonly boardCells: readonly number[];
  readonly cellCount: number;
  readonly tileCount: number;
  readonly stateSize: number;
  readonly moveCount = DIRECTION_COUNT;
  readonly work = 0.1;
  /** The cells of each gap. */
  readonly gaps: readonly (readonly number[])[];
  /**
   * These three tables are indexed by `DIRECTION_COUNT * gap + direction`. `from` is the cell that a tile leaves, or
   * `NO_CELL` if the slide is blocked. `to` is the cell that it enters, and `next` is the gap afterwards.
   */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly next: Int32Array;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly #gapsByCells: Map<string, number>;

  constructor(shape: HexagonsShape, boardCells = range(layoutOf(shape).places.length)) {
    const layout = layoutOf(shape);
    const numbers = new Map(boardCells.map((cell, index) => [cell, index]));
    const neighbours = boardCells.map((cell) => layout.neighbours[cell].map((other) => numbers.get(other) ?? NO_CELL));
    this.shape = shape;
    this.boardCells = boardCells;
    this.cellCount = boardCells.length;
    this.tileCount = this.cellCount - spacesOf(shape).length;
    this.stateSize = this.cellCount + 3;
    this.rows = Int32Array.from(boardCells, (cell) => layout.places[cell].row);
    this.columns = Int32Array.from(boardCells, (cell) => layout.places[cell].column);
    this.gaps = neighbours.flatMap((others, cell) =>
      shape.corners ? others.filter((other) => other > cell).map((other) => [cell, other]) : [[cell]],
    );
    this.#gapsByCells = new Map(this.gaps.map((cells, gap) => [cells.join(), gap]));
    [this.from, this.to, this.next] = range(3).map(() =>
      new Int32Array(DIRECTION_COUNT * this.gaps.length).fill(NO_CELL),
    );
    for (const [gap, spaces] of this.gaps.entries()) {
      for (const to of spaces) {
        const staying = spaces.filter((space) => space !== to);
        for (const [side, from] of neighbours[to].entries()) {
          if (from === NO_CELL || !staying.every((space) => neighbours[space].includes(from))) continue;
          const slide = DIRECTION_COUNT * gap + oppositeHexDirection(side);
          [this.from[slide], this.to[slide], this.next[slide]] = [from, to, this.#gapOf([...staying, from])];
        }
      }
    }
  }

  get goal(): Int32Array {
    return this.stateOf(range(this.cellCount).map((cell) => (cell < this.tileCount ? cell : EMPTY)));
  }

  stateOf(tiles: readonly number[]): Int32Array {
    const state = Int32Array.from([
      ...tiles,
      this.#gapOf([...tiles.keys()].filter((cell) => tiles[cell] === EMPTY)),
      0,
      0,
    ]);
    for (const [cell, tile] of tiles.entries()) if (tile !== EMPTY) this.#toggle(state, 0, tile, cell);
    return state;
  }

  startOf({ tiles }: HexagonsState): Int32Array {
    return this.stateOf(Array.from(tiles, (tile) => (tile > 0 ? tile - 1 : EMPTY)));
  }

  /** Returns the cells whose tiles are not home. */
  misplacedCells(state: Int32Array): number[] {
    return range(this.cellCount).filter((cell) => state[cell] !== EMPTY && state[cell] !== cell);
  }

  /** Writes the cell of each tile into `into`, indexed by tile. */
  locate(states: Int32Array, at: number, into: Int32Array): void {
    for (let cell = 0; cell < this.cellCount; cell++) if (states[at + cell] !== EMPTY) into[states[at + cell]] = cell;
  }

  /** Cuts this part out of a state of the whole board. All tiles outside the part must be home. */
  partOf(whole: Int32Array): Int32Array {
    return this.stateOf(this.boardCells.map((cell) => this.boardCells.indexOf(whole[cell])));
  }

  /** Returns the number of steps between two cells. */
  distance(one: number, other: number): number {
    const down = Math.abs(this.rows[one] - this.rows[other]);
    return Math.max(down, (down + Math.abs(this.columns[one] - this.columns[other])) >> 1);
  }

  applyMove(states: Int32Array, at: number, move: number): boolean {
    const slide = DIRECTION_COUNT * states[at + this.cellCount] + move;
    const from = this.from[slide];
    if (from === NO_CELL) return false;
    const to = this.to[slide];
    const tile = states[at + from];
    states[at + to] = tile;
    states[at + from] = EMPTY;
    states[at + this.cellCount] = this.next[slide];
    this.#toggle(states, at, tile, from);
    this.#toggle(states, at, tile, to);
    return true;
  }

  /**
   * Returns the cell of the tile that moved last, given the move that would undo it. A search never needs to move the
   * same tile twice in a row.
   */
  lastEntered(gap: number, undo: number): number {
    return undo === NO_MOVE ? NO_CELL : this.from[DIRECTION_COUNT * gap + undo];
  }

  inverse(move: number): number {
    return oppositeHexDirection(move);
  }

  key(states: Int32Array, at: number, key: Int32Array): void {
    key[0] = states[at + this.cellCount + 1];
    key[1] = states[at + this.cellCount + 2];
  }

  symmetryKey(states: Int32Array, at: number, key: Int32Array): void {
    this.key(states, at, key);
  }

  #gapOf(spaces: readonly number[]): number {
    return this.#gapsByCells.get(spaces.toSorted((a, b) => a - b).join()) ?? NO_CELL;
  }

  #toggle(states: Int32Array, at: number, tile: number, cell: number): void {
    const bits = hashKey((tile << CELL_BITS) | cell);
    states[at + this.cellCount + 1] ^= bits;
    states[at + this.cellCount + 2] ^= hashKey(bits);
  }
}
