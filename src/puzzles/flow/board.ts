import type { Size } from "../../core/geometry.ts";
import { beside, DIRECTIONS, NO_CELL } from "../../core/grid.ts";
import type { Labelled } from "./labels.ts";
import { type FlowLevel, pairCells } from "./level.ts";

export type CellPath = readonly number[];

/** By pair, its path from its first end to its second. It is a solution if it leaves no cell empty. */
export type Routing = readonly CellPath[];

/** What is left to do: ends to join, and every cell but the walls to fill. */
export interface FlowBoard extends Size, Labelled {
  /** By pair, its two ends. A pair that is joined already has none. */
  readonly ends: readonly CellPath[];
  readonly walls: ReadonlySet<number>;
}

/** The board on which the drawn paths stay: each is a wall, and its head is an end. */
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
  DIRECTIONS.map((_, direction) => beside(size, cell, direction)).filter((next) => next !== NO_CELL);

export const emptyCellCount = ({ width, height, walls }: FlowBoard, routing: Routing): number =>
  routing.reduce((left, path) => left - path.length, width * height - walls.size);

/** The path, or its reverse, so that it starts on that cell. */
export const startingAt = (path: CellPath, cell: number | undefined): CellPath =>
  cell === path[path.length - 1] ? path.toReversed() : path;

/** How many cells of a drawn path lie as a whole path of the same pair has them. */
export function commonPrefixLength(drawn: CellPath, whole: CellPath): number {
  const aligned = startingAt(whole, drawn[0]);
  const parting = drawn.findIndex((cell, index) => cell !== aligned[index]);
  return parting < 0 ? drawn.length : parting;
}

/** The cells that one routing uses, and the other leaves in another direction or not at all. */
export function differingCells(one: Routing, other: Routing): number[] {
  const linksAt = (path: CellPath, index: number) => String([path[index - 1], path[index + 1]].sort());
  const links = new Map(other.flatMap((path) => path.map((cell, index) => [cell, linksAt(path, index)])));
  return one.flatMap((path) => path.filter((cell, index) => links.get(cell) !== linksAt(path, index)));
}
