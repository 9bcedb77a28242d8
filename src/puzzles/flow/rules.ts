import type { Size } from "../../core/geometry.ts";
import { beside, cellNamed, DIRECTIONS, NO_CELL, nameOf } from "../../core/grid.ts";
import { count } from "../../core/lists.ts";
import { attempt } from "../../core/problem.ts";
import { type Draft, playOnCopy, type Rules } from "../../core/rules.ts";
import { quote } from "../../core/words.ts";
import { checkLevel, coordinatesOf, type FlowLevel, pairCells, pairName } from "./level.ts";

export const NO_PAIR = -1;

export interface FlowState extends Size {
  readonly level: FlowLevel;
  /** By cell, the pair that has an endpoint there. */
  readonly endpoints: Int16Array;
  /** By cell, the pair whose endpoint or path is there. */
  readonly owners: Int16Array;
  /** By pair, its cells from the endpoint where it began. A path has no cells, or at least two. */
  readonly paths: (readonly number[])[];
  readonly strokes: number;
}

export const isJoined = ({ endpoints }: FlowState, path: readonly number[]): boolean =>
  path.length > 1 && endpoints[path[path.length - 1]] !== NO_PAIR;

export const joinedCount = (state: FlowState): number => count(state.paths, (path) => isJoined(state, path));

export const filledCount = ({ owners }: FlowState): number => count(owners, (owner) => owner !== NO_PAIR);

/** The path that a stroke leaves its pair with, or why it cannot be drawn. Running back over itself is a retreat. */
export function trace(state: FlowState, [first, ...rest]: readonly number[]): number[] | string {
  const pair = state.owners[first];
  if (pair === NO_PAIR) return `a stroke starts on an endpoint or a path, and ${nameOf(state, first)} is empty`;
  const old = state.paths[pair];
  const path = state.endpoints[first] === pair ? [first] : old.slice(0, old.indexOf(first) + 1);
  const used = new Set(path);
  for (const cell of rest) {
    const head = path[path.length - 1];
    if (!DIRECTIONS.some((_, direction) => beside(state, head, direction) === cell)) {
      return `${nameOf(state, cell)} is not beside ${nameOf(state, head)}`;
    }
    const endpoint = state.endpoints[cell];
    if (used.has(cell)) for (const undone of path.splice(path.lastIndexOf(cell) + 1)) used.delete(undone);
    else if (isJoined(state, path)) return `the path of ${pairName(pair)} ends at ${nameOf(state, head)}`;
    else if (endpoint !== NO_PAIR && endpoint !== pair) {
      return `${nameOf(state, cell)} is an endpoint of ${pairName(endpoint)}`;
    } else {
      used.add(cell);
      path.push(cell);
    }
  }
  return path;
}

function setPath(draft: Draft<FlowState>, pair: number, path: readonly number[]): void {
  for (const cell of draft.paths[pair]) draft.owners[cell] = draft.endpoints[cell];
  draft.paths[pair] = path.length > 1 ? path : [];
  for (const cell of path) draft.owners[cell] = pair;
}

function draw(draft: Draft<FlowState>, move: string): string | undefined {
  const names = move.trim().split(/\s+/);
  const cells = names.map((name) => cellNamed(draft, name));
  if (cells.includes(NO_CELL)) return `${quote(names[cells.indexOf(NO_CELL)])} is no cell of this board`;
  const path = trace(draft, cells);
  if (typeof path === "string") return path;
  const pair = draft.owners[cells[0]];
  for (const cell of path) {
    const other = draft.owners[cell];
    if (other === NO_PAIR || other === pair) continue;
    setPath(draft, other, draft.paths[other].slice(0, draft.paths[other].indexOf(cell)));
  }
  setPath(draft, pair, path);
  draft.strokes++;
  return undefined;
}

export const strokeText = (size: Size, cells: readonly number[]): string =>
  cells.map((cell) => nameOf(size, cell)).join(" ");

export const rules: Rules<FlowLevel, FlowState, FlowState> = {
  check: (data) => attempt(() => checkLevel(data)),
  start(level) {
    const { width, height } = level;
    const endpoints = new Int16Array(width * height).fill(NO_PAIR);
    for (const [pair, cells] of pairCells(level).entries()) for (const cell of cells) endpoints[cell] = pair;
    return { level, width, height, endpoints, owners: endpoints, paths: level.pairs.map(() => []), strokes: 0 };
  },
  play: playOnCopy<FlowState>((state) => ({ ...state, owners: state.owners.slice(), paths: [...state.paths] }), draw),
  status: (state) => (joinedCount(state) === state.paths.length && !state.owners.includes(NO_PAIR) ? "won" : "playing"),
  moveCount: (state) => state.strokes,
  observe: (state) => state,
  board: (state) => ({
    ...state.level,
    paths: state.paths.map((path) => path.map((cell) => coordinatesOf(state, cell))),
  }),
};
