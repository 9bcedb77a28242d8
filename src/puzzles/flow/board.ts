// The board as the solver, the hints and the generator see it: ends to join and places to fill. This file also has the
// helpers for paths. board/graph.ts says what a place is. Without bridges, a place is a cell, counted in reading order.
import type { Size } from "../../core/util/geometry.ts";
import { adjacentCell, DIRECTIONS, NO_CELL } from "../../core/util/grid.ts";
import type { FlowLayout } from "./board/features.ts";
import { graphOf, type PlaceGraph } from "./board/graph.ts";
import type { Labelled } from "./labels.ts";
import { type FlowLevel, pairCells } from "./level.ts";

/** The places of a path, in order. */
export type CellPath = readonly number[];

/** One path for each pair, from its first end to its second. A routing may leave places empty. */
export type Routing = readonly CellPath[];

/** The part of a board that the searches for grids need. They know nothing of walls, bridges and warps. */
export interface GridBoard extends Size {
  /** The two ends of each pair. A pair that is already joined has none. */
  readonly ends: readonly CellPath[];
  /** The places that no path may use: the holes, and what is already drawn. */
  readonly blocked: ReadonlySet<number>;
}

/** The work that remains in a level: the ends must be joined by paths through the places that are not blocked. */
export interface FlowBoard extends GridBoard, Labelled {
  readonly graph: PlaceGraph;
  /** False under the Numberlink rule. Otherwise every place that is not blocked must be filled. */
  readonly mustFill: boolean;
}

function boardWith(layout: FlowLayout & Labelled, ends: readonly CellPath[], drawn?: readonly number[]): FlowBoard {
  const { width, height, labels } = layout;
  const graph = graphOf(layout);
  const blocked = drawn?.length ? new Set([...graph.holes, ...drawn]) : graph.holes;
  return { width, height, graph, ends, blocked, mustFill: layout.fill !== false, labels };
}

/**
 * Returns the board that remains if the drawn paths stay. Their places are blocked, and the last place of an unfinished
 * path becomes an end of its pair.
 */
export function boardOf(level: FlowLevel, drawn: readonly CellPath[] = []): FlowBoard {
  const blocked: number[] = [];
  const ends = pairCells(level).map((pair, index) => {
    const path = drawn[index] ?? [];
    if (path.length < 2) return pair;
    const [head, goal] = [path[path.length - 1], pair[path[0] === pair[0] ? 1 : 0]];
    blocked.push(...(head === goal ? path : path.slice(0, -1)));
    return head === goal ? [] : [head, goal];
  });
  return boardWith(level, ends, blocked);
}

/** Returns the board whose pairs are the ends of these paths. */
export const boardForPaths = (layout: FlowLayout, paths: Routing): FlowBoard =>
  boardWith(
    layout,
    paths.map((path) => [path[0], path[path.length - 1]]),
  );

/** Returns the cells that share a side with a cell. To learn where a path can go, ask the board's graph instead. */
export const neighbours = (size: Size, cell: number): number[] =>
  DIRECTIONS.map((_, direction) => adjacentCell(size, cell, direction)).filter((next) => next !== NO_CELL);

export const emptyPlaceCount = ({ graph, blocked }: FlowBoard, routing: Routing): number =>
  routing.reduce((left, path) => left - path.length, graph.size - blocked.size);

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
