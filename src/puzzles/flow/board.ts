// The board as the solver, the hints and the generator see it: ends to join and cells to fill. This file also has the
// helpers for paths. A cell is a number, counted in reading order from 0.
import type { Size } from "../../core/util/geometry.ts";
import { adjacentCell, DIRECTIONS, NO_CELL } from "../../core/util/grid.ts";
import type { Labelled } from "./labels.ts";
import { type FlowLevel, pairCells } from "./level.ts";

/** The cells of a path, in order. */
export type CellPath = readonly number[];

/** One path for each pair, from its first end to its second. A routing is a solution if it leaves no cell empty. */
export type Routing = readonly CellPath[];

/** The work that remains in a level: the ends must be joined, and every cell that is not a wall must be filled. */
export interface FlowBoard extends Size, Labelled {
  /** The two ends of each pair. A pair that is already joined has none. */
  readonly ends: readonly CellPath[];
  readonly walls: ReadonlySet<number>;
}

/**
 * Returns the board that remains if the drawn paths stay. Their cells become walls, and the last cell of an unfinished
 * path becomes an end of its pair.
 */
export function boardOf(level: FlowLevel, drawn: readonly CellPath[] = []): FlowBoard {
  const walls = new Set<number>();
  const ends = pairCells(level).map((pair, index) => {
    const path = drawn[index] ?? [];
    if (path.length < 2) return pair;
    const [head, goal] = [path[path.length - 1], pair[path[0] === pair[0] ? 1 : 0]];
    for (const cell of head === goal ? path : path.slice(0, -1)) walls.add(cell);
    return head === goal ? [] : [head, goal];
  });
  return { width: level.width, height: level.height, ends, walls, labels: level.labels };
}

export const neighbours = (size: Size, cell: number): number[] =>
  DIRECTIONS.map((_, direction) => adjacentCell(size, cell, direction)).filter((next) => next !== NO_CELL);

export const emptyCellCount = ({ width, height, walls }: FlowBoard, routing: Routing): number =>
  routing.reduce((left, path) => left - path.length, width * height - walls.size);

/** Reverses the path if it ends on the given cell, so that it starts there. */
export const startingAt = (path: CellPath, cell: number | undefined): CellPath =>
  cell === path[path.length - 1] ? path.toReversed() : path;

/** Counts the cells at the start of a drawn path that follow a whole path of the same pair. */
export function commonPrefixLength(drawn: CellPath, whole: CellPath): number {
  const aligned = startingAt(whole, drawn[0]);
  const parting = drawn.findIndex((cell, index) => cell !== aligned[index]);
  return parting < 0 ? drawn.length : parting;
}

/** Returns the cells of the first routing that the second routing links to other neighbours, or leaves empty. */
export function differingCells(one: Routing, other: Routing): number[] {
  const linksAt = (path: CellPath, index: number) => String([path[index - 1], path[index + 1]].sort());
  const links = new Map(other.flatMap((path) => path.map((cell, index) => [cell, linksAt(path, index)])));
  return one.flatMap((path) => path.filter((cell, index) => links.get(cell) !== linksAt(path, index)));
}
