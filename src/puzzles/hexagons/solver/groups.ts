// Ways to divide the tiles among pattern tables.
import { best, range } from "../../../core/lists.ts";
import type { Board } from "./board.ts";

/** Between them they hold every tile once. */
export type Groups = readonly (readonly number[])[];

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
