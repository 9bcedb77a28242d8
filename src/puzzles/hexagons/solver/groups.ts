// Ways to divide the tiles among pattern tables.
import { best, range } from "../../../core/lists.ts";
import type { HexagonsBoard } from "./board.ts";

/** Between them they hold every tile once. */
export type TileGroups = readonly (readonly number[])[];

/** Groups of nearly equal size whose homes lie together: each starts furthest from the gap, and takes the nearest. */
export function clusterGroups(board: HexagonsBoard, maxSize: number): TileGroups {
  const groups: number[][] = [];
  const apart = (a: number, b: number) =>
    3 * (board.rows[a] - board.rows[b]) ** 2 + (board.columns[a] - board.columns[b]) ** 2;
  let left = range(board.tileCount);
  while (left.length > 0) {
    const size = Math.ceil(left.length / Math.ceil(left.length / maxSize));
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
export const readingOrderGroups = ({ tileCount }: HexagonsBoard, maxSize: number): TileGroups =>
  range(Math.ceil(tileCount / maxSize)).map((run) => range(tileCount).slice(run * maxSize, (run + 1) * maxSize));
