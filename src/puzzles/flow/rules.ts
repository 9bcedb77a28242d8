// Flow's rules. A move is a stroke: a list of neighbouring cells that starts on an endpoint or on a path. It redraws
// that pair's path and cuts any other path that it runs over. The game is won when all pairs are joined and no place is
// empty. Under the Numberlink rule, places may stay empty. board/graph.ts says what a place is.

import { levelCheck } from "../../core/contract/level-check.ts";
import { type MutableState, playOnCopy, type Rules } from "../../core/contract/rules.ts";
import type { Size } from "../../core/util/geometry.ts";
import { count } from "../../core/util/lists.ts";
import { FEATURE_FIELDS, hasFeatures, twoCellsKey } from "./board/features.ts";
import { graphOf, NO_PLACE, type PlaceGraph } from "./board/graph.ts";
import { labelOf } from "./labels.ts";
import { checkLevel, coordinatesOf, type FlowLevel, MAX_CELLS, pairCells, withoutLabels } from "./level.ts";
import { readStroke } from "./strokes.ts";

export const NO_PAIR = -1;

/** A position in a game of Flow: the level and the paths that are drawn on it. */
export interface FlowState extends Size {
  /** The level that is being played. */
  readonly level: FlowLevel;
  /** The places of the board, and the steps between them. */
  readonly graph: PlaceGraph;
  /** For each place, the pair that has an endpoint there, or `NO_PAIR`. */
  readonly endpoints: Int16Array;
  /** For each place, the pair whose endpoint or path is there, or `NO_PAIR`. */
  readonly owners: Int16Array;
  /** The places of each pair's path, from the endpoint where it began. A path has no places or at least two. */
  readonly paths: (readonly number[])[];
  /** The number of moves that have been made. */
  readonly strokes: number;
}

export const isJoined = ({ endpoints }: FlowState, path: readonly number[]): boolean =>
  path.length > 1 && endpoints[path[path.length - 1]] !== NO_PAIR;

export const joinedCount = (state: FlowState): number => count(state.paths, (path) => isJoined(state, path));

export const filledCount = ({ owners }: FlowState): number => count(owners, (owner) => owner !== NO_PAIR);

/** Counts the empty places that must be filled to win. Under the Numberlink rule there are none. */
export function placesLeftToFill(state: FlowState): number {
  if (state.level.fill === false || !state.owners.includes(NO_PAIR)) return 0;
  return state.graph.places.length - filledCount(state);
}

/**
 * For each place, its index in the path that is being traced. An entry is trusted only if the path has that place at
 * that index, so the array never needs clearing.
 */
const indexInPath = new Int16Array(2 * MAX_CELLS);

/** Says why a path cannot step from a place to a cell. */
function describeIllegalStep({ level, graph }: FlowState, head: number, cell: number): string {
  const [from, to] = [graph.nameOf(head), graph.nameOf(cell)];
  if (graph.holes.has(cell)) return `${to} is a hole`;
  if (graph.placesAt(graph.cellOf(head)).some((lane) => graph.stepToCell(lane, cell) !== NO_PLACE))
    return `a path cannot turn on the bridge at ${from}`;
  const step = twoCellsKey(level, [coordinatesOf(level, graph.cellOf(head)), coordinatesOf(level, cell)]);
  const isWall = level.walls?.some((wall) => twoCellsKey(level, wall) === step);
  return isWall ? `there is a wall between ${from} and ${to}` : `${to} is not beside ${from}`;
}

/**
 * Returns the place on which a stroke starts. On a bridge, it is the lane that leads to the stroke's second cell. If
 * there is no second cell, it is the lane that has a path, and the lane across if both have one.
 */
export function firstPlaceOf({ graph, owners }: FlowState, stroke: readonly number[]): number {
  if (!graph.laneOf(stroke[0])) return stroke[0];
  const lanes = graph.placesAt(stroke[0]);
  const leadsOn = (lane: number) => stroke.length > 1 && graph.stepToCell(lane, stroke[1]) !== NO_PLACE;
  return lanes.find(leadsOn) ?? lanes.find((lane) => owners[lane] !== NO_PAIR) ?? lanes[0];
}

function describeEmptyStart({ graph }: FlowState, place: number): string {
  const [name, lane] = [graph.nameOf(place), graph.laneOf(place)];
  const fault = lane
    ? `the lane ${lane} at ${name} is empty`
    : `${name} is ${graph.holes.has(place) ? "a hole" : "empty"}`;
  return `a stroke starts on an endpoint or a path, and ${fault}`;
}

/**
 * Takes a stroke as cells. Returns the places of its pair's path after the stroke, or a string that says why the stroke
 * is illegal. A stroke that runs back over its own path shortens it.
 */
export function traceStroke(state: FlowState, stroke: readonly number[]): number[] | string {
  const { endpoints, graph } = state;
  const first = firstPlaceOf(state, stroke);
  const pair = state.owners[first];
  if (pair === NO_PAIR) return describeEmptyStart(state, first);
  const old = state.paths[pair];
  const path = endpoints[first] === pair ? [first] : old.slice(0, old.indexOf(first) + 1);
  for (let index = 0; index < path.length; index++) indexInPath[path[index]] = index;
  for (let index = 1; index < stroke.length; index++) {
    const head = path[path.length - 1];
    const place = graph.stepToCell(head, stroke[index]);
    if (place === NO_PLACE) return describeIllegalStep(state, head, stroke[index]);
    if (indexInPath[place] < path.length && path[indexInPath[place]] === place) path.length = indexInPath[place] + 1;
    else if (isJoined(state, path)) return `the path of ${labelOf(state.level, pair)} ends at ${graph.nameOf(head)}`;
    else if (endpoints[place] !== NO_PAIR && endpoints[place] !== pair) {
      return `${graph.nameOf(place)} is an endpoint of ${labelOf(state.level, endpoints[place])}`;
    } else indexInPath[place] = path.push(place) - 1;
  }
  return path;
}

/** Removes a pair's path from that index on. */
function cutBack({ owners, endpoints, paths }: FlowState, pair: number, kept: number): void {
  const path = paths[pair];
  for (let index = kept; index < path.length; index++) owners[path[index]] = endpoints[path[index]];
  paths[pair] = kept > 1 ? path.slice(0, kept) : [];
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
function copyOf({
  level,
  graph,
  width,
  height,
  endpoints,
  owners,
  paths,
  strokes,
}: FlowState): MutableState<FlowState> {
  return { level, graph, width, height, endpoints, owners: owners.slice(), paths: [...paths], strokes };
}

/** A feature's field is known even if the checked level leaves it out, as it does an empty list. */
const check = levelCheck(checkLevel, ["paths", ...FEATURE_FIELDS]);

const withoutFeatures = (data: unknown): unknown => ({
  ...Object(data),
  ...Object.fromEntries(FEATURE_FIELDS.map((field) => [field, undefined])),
});

export const rules: Rules<FlowLevel, FlowState, FlowState> = {
  check: (data, options) => check(options?.recordVersion === 1 ? withoutFeatures(data) : data, options),
  start(level) {
    const { width, height } = level;
    const graph = graphOf(level);
    const endpoints = new Int16Array(graph.size).fill(NO_PAIR);
    pairCells(level).forEach((cells, pair) => {
      endpoints[cells[0]] = endpoints[cells[1]] = pair;
    });
    return { level, graph, width, height, endpoints, owners: endpoints, paths: level.pairs.map(() => []), strokes: 0 };
  },
  play: playOnCopy(copyOf, applyStroke),
  status: (state) => (joinedCount(state) === state.paths.length && placesLeftToFill(state) === 0 ? "won" : "playing"),
  moveCount: (state) => state.strokes,
  withoutLabels,
  recordVersion: (level) => (hasFeatures(level) ? 2 : 1),
  observe: (state) => state,
  board: (state) => ({
    ...withoutLabels(state.level),
    paths: state.paths.map((path) => path.map((place) => coordinatesOf(state, state.graph.cellOf(place)))),
  }),
};
