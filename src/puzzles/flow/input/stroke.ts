// The unfinished stroke that both the pointer and the keys draw. It is kept in the UI state, and becomes a move only
// when it ends. The board's graph decides where each step leads.
import type { InputContext, InputResult } from "../../../core/contract/input.ts";
import { unwrap } from "../../../core/util/result.ts";
import { NO_PLACE } from "../board/graph.ts";
import { type FlowState, isJoined, NO_PAIR, rules, traceStroke } from "../rules.ts";
import { strokeText, strokeThrough } from "../strokes.ts";

/** The places of a stroke, in order. It is always a legal stroke, and never runs back over its own path. */
export type StrokePlaces = readonly number[];

/** A step through a warp that the pointer has made by leaving the board. */
export interface WarpCrossing {
  readonly direction: number;
  /** The stroke before the step. It comes back if the pointer returns to the board. */
  readonly before: StrokePlaces;
}

/** Flow's UI state: the keyboard's cursor and the unfinished stroke. */
export interface FlowUiState {
  /** The cell of the cursor, which is shown once the keyboard is in use. */
  readonly cursor?: number;
  /** The stroke that is being drawn. */
  readonly stroke?: StrokePlaces;
  /** True until the stroke leaves its first cell. Until then, the board shows all paths as they are. */
  readonly isAtStart?: boolean;
  /** True if the stroke began with a click. It then follows the pointer until the next click. */
  readonly followsPointer?: boolean;
  /** The warps that the pointer has led the stroke through, and has not come back from. */
  readonly crossings?: readonly WarpCrossing[];
  /** True if the pointer has left the board where there is no warp. */
  readonly isBesideBoard?: boolean;
}

export const headOf = (stroke: StrokePlaces): number => stroke[stroke.length - 1];

/** Returns a stroke's cells. One cell alone cannot name a lane of a bridge, so that stroke starts a step earlier. */
function cellsOf({ graph, paths, owners }: FlowState, stroke: StrokePlaces): number[] {
  const path = paths[owners[stroke[0]]];
  const isLoneLane = stroke.length === 1 && graph.laneOf(stroke[0]);
  return (isLoneLane ? [path[path.indexOf(stroke[0]) - 1], ...stroke] : stroke).map((place) => graph.cellOf(place));
}

/** Returns the path that a stroke produces. */
export const pathOf = (state: FlowState, stroke: StrokePlaces) =>
  traceStroke(state, cellsOf(state, stroke)) as number[];

export const joinsPair = (state: FlowState, stroke: StrokePlaces): boolean => isJoined(state, pathOf(state, stroke));

/** Returns the state as it would be if the stroke ended now. Paths that it cut grow back when it retreats. */
export const withStroke = (state: FlowState, { stroke, isAtStart }: FlowUiState = {}): FlowState =>
  stroke && !isAtStart ? unwrap(rules.play(state, [strokeText(state, cellsOf(state, stroke))])) : state;

/**
 * Starts a stroke on a cell. Returns undefined if the cell has no dot or path, or if the game is won. On a bridge, it
 * prefers the lane in which a path ends.
 */
export function startStroke(state: FlowState, cell: number): StrokePlaces | undefined {
  const { graph, owners, paths } = state;
  const taken = graph.placesAt(cell).filter((place) => (owners[place] ?? NO_PAIR) !== NO_PAIR);
  if (taken.length === 0 || rules.status(state) === "won") return undefined;
  return [taken.find((place) => paths[owners[place]].at(-1) === place) ?? taken[0]];
}

/** Starts a stroke on an empty cell if an unfinished path ends at the other end of its warp. That path comes through. */
export function startThroughWarp(state: FlowState, cell: number): StrokePlaces | undefined {
  const { graph, owners, paths } = state;
  if (owners[cell] !== NO_PAIR || !graph.hasWarps) return undefined;
  const isUnfinishedEnd = (place: number) =>
    paths[owners[place]]?.at(-1) === place && !isJoined(state, paths[owners[place]]) && graph.isWarp(cell, place);
  const head = graph.neighbours(cell).find(isUnfinishedEnd);
  return head === undefined ? undefined : [head, cell];
}

/** Shortens the stroke so that its path ends on the place. Returns undefined if the place is not on that path. */
export function retreatTo(state: FlowState, stroke: StrokePlaces, place: number): StrokePlaces | undefined {
  if (place === headOf(stroke)) return stroke;
  if (stroke.includes(place)) return stroke.slice(0, stroke.indexOf(place) + 1);
  return pathOf(state, stroke).includes(place) ? [place] : undefined;
}

/**
 * Extends or shortens the stroke by one step. Returns undefined if that would be illegal. The first step from a bridge
 * chooses between the paths in its two lanes.
 */
export function stepStroke(
  state: FlowState,
  stroke: StrokePlaces,
  direction: number,
  isAtStart = false,
): StrokePlaces | undefined {
  const { graph, owners } = state;
  const leadsOn = (lane: number) => owners[lane] !== NO_PAIR && graph.step(lane, direction) !== NO_PLACE;
  const first = isAtStart ? graph.placesAt(graph.cellOf(stroke[0])).find(leadsOn) : undefined;
  const from = first === undefined ? stroke : [first];
  const next = graph.step(headOf(from), direction);
  if (next === NO_PLACE) return undefined;
  const longer = [...from, next];
  const isLegal = () => typeof traceStroke(state, cellsOf(state, longer)) !== "string";
  return retreatTo(state, from, next) ?? (isLegal() ? longer : undefined);
}

/**
 * If the last move left a path unfinished and this stroke carries it on, returns one move that does the work of both.
 * Lifting a finger, as a phone's edge forces at a warp, then costs no move.
 */
function combinedMove(state: FlowState, moves: readonly string[], move: string, path: number[]): string | undefined {
  const { owners, paths } = state;
  const pair = owners[path[0]];
  const isCarriedOn = paths[pair][0] === path[0] && path.length > 1 && !isJoined(state, paths[pair]);
  if (!isCarriedOn || moves.length === 0) return undefined;
  const before = unwrap(rules.play(rules.start(state.level), moves.slice(0, -1)));
  const combined = strokeThrough(state.graph, path);
  const pathsAfter = (from: FlowState, made: string) => JSON.stringify(unwrap(rules.play(from, [made])).paths);
  // The last move may have drawn another pair, or cut a path that one stroke would have left whole.
  return pathsAfter(before, combined) === pathsAfter(state, move) ? combined : undefined;
}

/** Ends the stroke. It becomes a move only if it changes its pair's path. */
export function finishStroke(
  { seen: state, moves }: InputContext<FlowState, FlowUiState>,
  stroke: StrokePlaces,
  cursor?: number,
): InputResult<FlowUiState> {
  const path = pathOf(state, stroke);
  const changes = String(path.length > 1 ? path : []) !== String(state.paths[state.owners[stroke[0]]]);
  if (!changes) return { ui: { cursor }, moves: [] };
  const move = strokeText(state, cellsOf(state, stroke));
  const combined = combinedMove(state, moves(), move, path);
  return { ui: { cursor }, moves: [combined ?? move], replacesLast: combined !== undefined, initialProgress: 1 };
}

export const cancelStroke = (ui: FlowUiState): FlowUiState => (ui.stroke ? { cursor: ui.cursor } : ui);
