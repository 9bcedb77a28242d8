// Finds the cells and pairs of a board that are blocked. It needs no search: a flood fill divides the empty cells into
// connected regions, and a pair can only use a region that touches both of its ends.
import { floodFill } from "../../core/util/grid.ts";
import { range } from "../../core/util/lists.ts";
import { type FlowBoard, neighbours } from "./board.ts";

interface Blockages {
  /** The empty cells that no path can pass through. */
  readonly cutOff: readonly number[];
  /** The pairs whose ends are walled off from each other. */
  readonly stranded: readonly number[];
}

const NO_REGION = -1;

export function findBlockages(board: FlowBoard): Blockages {
  const { width, height, walls } = board;
  const ends = new Set(board.ends.flat());
  const isEmpty = (cell: number) => !walls.has(cell) && !ends.has(cell);
  const empty = range(width * height).filter(isEmpty);
  /** For each empty cell, the first cell of its region. */
  const regions = new Int32Array(width * height).fill(NO_REGION);
  for (const start of empty) {
    if (regions[start] === NO_REGION) for (const cell of floodFill(board, start, isEmpty)) regions[cell] = start;
  }
  const regionsAt = (end: number) => neighbours(board, end).map((cell) => regions[cell]);

  const passable = new Set<number>();
  const stranded: number[] = [];
  for (const [pair, [one, other]] of board.ends.entries()) {
    if (one === undefined) continue;
    const shared = regionsAt(one).filter((region) => region !== NO_REGION && regionsAt(other).includes(region));
    for (const region of shared) passable.add(region);
    if (shared.length === 0 && !neighbours(board, one).includes(other)) stranded.push(pair);
  }
  const isDeadEnd = (cell: number) => neighbours(board, cell).filter((next) => !walls.has(next)).length < 2;
  return { cutOff: empty.filter((cell) => !passable.has(regions[cell]) || isDeadEnd(cell)), stranded };
}
