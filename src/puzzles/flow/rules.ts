// Flow's rules. A move is a stroke: a list of neighbouring cells that starts on an endpoint or on a path. It redraws
// that pair's path and cuts any other path that it runs over. The game is won when all pairs are joined and no cell is
// empty.

import { levelCheck } from "../../core/contract/level-check.ts";
import { type MutableState, playOnCopy, type Rules } from "../../core/contract/rules.ts";
import type { Size } from "../../core/util/geometry.ts";
import { cellName } from "../../core/util/grid.ts";
import { count } from "../../core/util/lists.ts";
import { labelOf } from "./labels.ts";
import { checkLevel, coordinatesOf, type FlowLevel, MAX_CELLS, pairCells, withoutLabels } from "./level.ts";
import { readStroke } from "./strokes.ts";

export const NO_PAIR = -1;

/** A position in a game of Flow: the level and the paths that are drawn on it. */
export interface FlowState extends Size {
  /** The level that is being played. */
  readonly level: FlowLevel;
  /** For each cell, the pair that has an endpoint there, or `NO_PAIR`. */
  readonly endpoints: Int16Array;
  /** For each cell, the pair whose endpoint or path is there, or `NO_PAIR`. */
  readonly owners: Int16Array;
  /** The path of each pair, from the endpoint where it began. A path has either no cells or at least two. */
  readonly paths: (readonly number[])[];
  /** The number of moves that have been made. */
  readonly strokes: number;
}

export const isJoined = ({ endpoints }: FlowState, path: readonly number[]): boolean =>
  path.length > 1 && endpoints[path[path.length - 1]] !== NO_PAIR;

export const joinedCount = (state: FlowState): number => count(state.paths, (path) => isJoined(state, path));

export const filledCount = ({ owners }: FlowState): number => count(owners, (owner) => owner !== NO_PAIR);

/**
 * For each cell, its index in the path that is being traced. An entry is trusted only if the path has that cell at that
 * index, so the array never needs clearing.
 */
const indexInPath = new Int16Array(MAX_CELLS);

function areBeside({ width }: Size, one: number, other: number): boolean {
  const gap = Math.abs(one - other);
  return gap === width || (gap === 1 && Math.max(one, other) % width > 0);
}

/**
 * Returns the path that a pair has after the stroke, or a string that says why the stroke is illegal. A stroke that
 * runs back over its own path shortens it.
 */
export function traceStroke(state: FlowState, stroke: readonly number[]): number[] | string {
  const { endpoints } = state;
  const first = stroke[0];
  const pair = state.owners[first];
  if (pair === NO_PAIR) return `a stroke starts on an endpoint or a path, and ${cellName(state, first)} is empty`;
  const old = state.paths[pair];
  const path = endpoints[first] === pair ? [first] : old.slice(0, old.indexOf(first) + 1);
  for (let place = 0; place < path.length; place++) indexInPath[path[place]] = place;
  for (let index = 1; index < stroke.length; index++) {
    const cell = stroke[index];
    const head = path[path.length - 1];
    if (!areBeside(state, head, cell)) return `${cellName(state, cell)} is not beside ${cellName(state, head)}`;
    if (indexInPath[cell] < path.length && path[indexInPath[cell]] === cell) path.length = indexInPath[cell] + 1;
    else if (isJoined(state, path)) return `the path of ${labelOf(state.level, pair)} ends at ${cellName(state, head)}`;
    else if (endpoints[cell] !== NO_PAIR && endpoints[cell] !== pair) {
      return `${cellName(state, cell)} is an endpoint of ${labelOf(state.level, endpoints[cell])}`;
    } else indexInPath[cell] = path.push(cell) - 1;
  }
  return path;
}

/** Removes a pair's path from that index on. */
function cutBack({ owners, endpoints, paths }: FlowState, pair: number, place: number): void {
  const path = paths[pair];
  for (let index = place; index < path.length; index++) owners[path[index]] = endpoints[path[index]];
  paths[pair] = place > 1 ? path.slice(0, place) : [];
}

function applyStroke(draft: MutableState<FlowState>, move: string): string | undefined {
  const stroke = readStroke(draft, move);
  const path = typeof stroke === "string" ? stroke : traceStroke(draft, stroke);
  if (typeof path === "string") return path;
  const { owners, paths } = draft;
  const pair = owners[path[0]];
  cutBack(draft, pair, 0);
  for (let index = 0; index < path.length; index++) {
    const other = owners[path[index]];
    if (other !== NO_PAIR && other !== pair) cutBack(draft, other, paths[other].indexOf(path[index]));
    owners[path[index]] = pair;
  }
  if (path.length > 1) paths[pair] = path;
  draft.strokes++;
  return undefined;
}

/**
 * Copies a state field by field. With a spread, V8 would give copies a different hidden class than the first state has,
 * and would compile every hot loop twice.
 */
function copyOf({ level, width, height, endpoints, owners, paths, strokes }: FlowState): MutableState<FlowState> {
  return { level, width, height, endpoints, owners: owners.slice(), paths: [...paths], strokes };
}

export const rules: Rules<FlowLevel, FlowState, FlowState> = {
  check: levelCheck(checkLevel, ["paths"]),
  start(level) {
    const { width, height } = level;
    const endpoints = new Int16Array(width * height).fill(NO_PAIR);
    pairCells(level).forEach((cells, pair) => {
      endpoints[cells[0]] = endpoints[cells[1]] = pair;
    });
    return { level, width, height, endpoints, owners: endpoints, paths: level.pairs.map(() => []), strokes: 0 };
  },
  play: playOnCopy(copyOf, applyStroke),
  status: (state) => (joinedCount(state) === state.paths.length && !state.owners.includes(NO_PAIR) ? "won" : "playing"),
  moveCount: (state) => state.strokes,
  withoutLabels,
  observe: (state) => state,
  board: (state) => ({
    ...withoutLabels(state.level),
    paths: state.paths.map((path) => path.map((cell) => coordinatesOf(state, cell))),
  }),
};
