// Numbers the entries of the Hexagons pattern databases.
//
// A database counts only the moves of its own group of tiles; all other tiles move for free. So two states have the
// same value if the group is on the same cells, and the gap can travel from one position to the other without moving
// the group. Such states form one "region" and share an entry, which makes the database much smaller. This file finds
// the regions by flood fill, and lists the moves that lead from one region to another.

import type { Budget } from "../../../core/contract/budget.ts";
import { NO_CELL } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { ensureCapacity } from "../../../search/ensure-capacity.ts";
import { DIRECTION_COUNT, type HexagonsBoard } from "./board.ts";
import { buildReorderTable, choose, combinations, factorial } from "./combinatorics.ts";

const NO_REGION = -1;
/** The cost of finding the regions, for each pair of a set of cells and a gap, in a budget's units. */
const GAP_WORK = 0.1;

export interface BuildCost {
  readonly work: number;
  readonly bytes: number;
}

/**
 * The regions for groups of one size. A region is a set of occupied cells, together with all the gaps that can reach
 * each other while the tiles on those cells stay still. A database entry is a region and an order of the tiles on its
 * cells. A set has about a tenth as many regions as the board has gaps. All groups of the same size share the same
 * regions.
 */
export class GapRegions {
  /** The number of tiles in a group. `orders` is the number of their permutations. */
  readonly size: number;
  readonly orders: number;
  count = 0;
  /** The index of each region's first exit. Its exits end where those of the next region begin. */
  firstExits = new Int32Array(1);
  /**
   * For each exit, `targets` has the first entry of the region that it leads to, and `reorderRows` has the start of its
   * row in `reorders`.
   */
  targets = new Int32Array(0);
  reorderRows = new Int32Array(0);
  readonly reorders: Int32Array;
  readonly #board: HexagonsBoard;
  readonly #gaps: number;
  /** What a cell adds to the rank of a set (a binomial coefficient), indexed by the cell and its place in the set. */
  readonly #terms: Int32Array;
  /** The number of the region, indexed by the set's rank and the gap. */
  readonly #regions: Int32Array;

  /** Estimates the cost of finding the regions, and the numbers of entries and exits that a database will have. */
  static estimate(
    { cellCount, gaps, shape }: HexagonsBoard,
    size: number,
  ): BuildCost & { entries: number; exits: number } {
    const [sets, orders] = [choose(cellCount, size), factorial(size)];
    // These factors were counted on boards of 14 to 37 cells. Tiles enclose two spaces far more easily than one.
    const [regions, exits] = [sets * (shape.corners ? size : 1.5), sets * 4.5 * size];
    return {
      work: GAP_WORK * sets * gaps.length,
      bytes: 4 * (sets * gaps.length + regions + 4 * exits),
      entries: regions * orders,
      exits: exits * orders,
    };
  }

  static find(board: HexagonsBoard, size: number, budget: Budget): GapRegions | undefined {
    const regions = new GapRegions(board, size);
    return regions.#divide(budget) && regions.#link(budget) ? regions : undefined;
  }

  private constructor(board: HexagonsBoard, size: number) {
    this.#board = board;
    this.#gaps = board.gaps.length;
    this.size = size;
    this.orders = factorial(size);
    this.#terms = Int32Array.from(range(board.cellCount * size), (at) => choose((at / size) | 0, (at % size) + 1));
    this.#regions = new Int32Array(choose(board.cellCount, size) * board.gaps.length).fill(NO_REGION);
    this.reorders = buildReorderTable(size);
  }

  /** Returns the index of the database entry for a group whose tiles are on these cells. */
  entryOf(cells: Int32Array, gap: number): number {
    const { size } = this;
    let set = 0;
    let order = 0;
    for (let tile = 0; tile < size; tile++) {
      const cell = cells[tile];
      let earlier = 0;
      let later = 0;
      for (let other = 0; other < tile; other++) earlier += (cells[other] - cell) >>> 31;
      for (let other = tile + 1; other < size; other++) later += (cells[other] - cell) >>> 31;
      set += this.#terms[cell * size + earlier + later];
      order = order * (size - tile) + later;
    }
    return this.#regions[set * this.#gaps + gap] * this.orders + order;
  }

  /** Finds the regions by flood fill. The regions of one set get consecutive numbers. */
  #divide(budget: Budget): boolean {
    const { cellCount, gaps, from, next } = this.#board;
    const regions = this.#regions;
    const [isOccupied, queue] = [new Uint8Array(cellCount), new Int32Array(gaps.length)];
    let row = 0;
    for (const set of combinations(cellCount, this.size)) {
      for (const cell of set) isOccupied[cell] = 1;
      for (let gap = 0; gap < gaps.length; gap++) {
        if (regions[row + gap] !== NO_REGION || gaps[gap].some((cell) => isOccupied[cell])) continue;
        regions[row + gap] = this.count;
        queue[0] = gap;
        for (let taken = 0, found = 1; taken < found; taken++) {
          for (let slide = DIRECTION_COUNT * queue[taken], end = slide + DIRECTION_COUNT; slide < end; slide++) {
            if (from[slide] === NO_CELL || isOccupied[from[slide]] || regions[row + next[slide]] !== NO_REGION)
              continue;
            regions[row + next[slide]] = this.count;
            queue[found++] = next[slide];
          }
        }
        this.count++;
      }
      for (const cell of set) isOccupied[cell] = 0;
      row += gaps.length;
      if (!budget.spend((GAP_WORK / 2) * gaps.length)) return false;
    }
    return true;
  }

  /** Lists each region's exits, which are the moves of the group's own tiles. */
  #link(budget: Budget): boolean {
    const { cellCount, gaps, from, to, next } = this.#board;
    const { size, orders } = this;
    const [places, moved] = [new Int32Array(cellCount).fill(-1), new Int32Array(size)];
    /** For each region, the last region that was found to lead to it, plus 1. It prevents duplicate exits. */
    const linked = new Int32Array(this.count);
    this.firstExits = new Int32Array(this.count + 1);
    let [row, region, exits] = [0, 0, 0];
    for (const set of combinations(cellCount, size)) {
      moved.set(set);
      for (let place = 0; place < size; place++) places[set[place]] = place;
      const own = this.#regions.subarray(row, row + gaps.length);
      row += gaps.length;
      for (let gap = own.indexOf(region); gap >= 0; gap = own.indexOf(++region)) {
        this.targets = ensureCapacity(this.targets, exits + DIRECTION_COUNT * gaps.length);
        this.reorderRows = ensureCapacity(this.reorderRows, exits + DIRECTION_COUNT * gaps.length);
        for (; gap < gaps.length; gap++) {
          if (own[gap] !== region) continue;
          for (let slide = DIRECTION_COUNT * gap, end = slide + DIRECTION_COUNT; slide < end; slide++) {
            if (from[slide] === NO_CELL || places[from[slide]] < 0) continue;
            const place = places[from[slide]];
            moved[place] = to[slide];
            const target = (this.entryOf(moved, next[slide]) / orders) | 0;
            let newPlace = 0;
            for (let other = 0; other < size; other++) newPlace += (moved[other] - to[slide]) >>> 31;
            moved[place] = from[slide];
            if (linked[target] === region + 1) continue;
            linked[target] = region + 1;
            this.targets[exits] = target * orders;
            this.reorderRows[exits++] = (place * size + newPlace) * orders;
          }
        }
        this.firstExits[region + 1] = exits;
      }
      for (const cell of set) places[cell] = -1;
      if (!budget.spend((GAP_WORK / 2) * gaps.length)) return false;
    }
    return true;
  }
}
