// Two ways to divide the tiles of a Hexagons board into groups, each of which gets a pattern database.
import { maxBy, range } from "../../../core/util/lists.ts";
import type { HexagonsBoard } from "./board.ts";

/** Groups that together hold every tile exactly once. */
export type TileGroups = readonly (readonly number[])[];

/**
 * Makes groups of nearly equal size whose home cells lie close together. Each group starts with the tile that is
 * furthest from the other ungrouped tiles, and then takes the nearest ones.
 */
export function clusterGroups(board: HexagonsBoard, maxSize: number): TileGroups {
  const groups: number[][] = [];
  const apart = (a: number, b: number) =>
    3 * (board.rows[a] - board.rows[b]) ** 2 + (board.columns[a] - board.columns[b]) ** 2;
  let left = range(board.tileCount);
  while (left.length > 0) {
    const size = Math.ceil(left.length / Math.ceil(left.length / maxSize));
    const group = [maxBy(left, (tile) => left.reduce((sum, other) => sum + apart(tile, other), 0))];
    while (group.length < size) {
      const others = left.filter((tile) => !group.includes(tile));
      group.push(maxBy(others, (tile) => -group.reduce((sum, other) => sum + apart(tile, other), 0)));
    }
    groups.push(group);
    left = left.filter((tile) => !group.includes(tile));
  }
  return groups;
}

/** Makes groups of consecutive tiles. Unlike clusters, they detect tiles of one row that must pass each other. */
export const readingOrderGroups = ({ tileCount }: HexagonsBoard, maxSize: number): TileGroups =>
  range(Math.ceil(tileCount / maxSize)).map((run) => range(tileCount).slice(run * maxSize, (run + 1) * maxSize));
