// Turns pointer events into strokes. A mouse can drag, or click, move and click again. A finger only drags, so a tap on a
// dot or a path changes nothing.
//
// A pointer that leaves the board through a warp takes the stroke to the opposite edge. From then on it steers the stroke
// from outside, as if a copy of the board lay there. If it comes back onto the board, the stroke comes back too.
import {
  type InputContext,
  type InputResult,
  isDrag,
  type PointerInput,
  type PointerPress,
} from "../../../core/contract/input.ts";
import type { Values } from "../../../core/contract/settings.ts";
import { clamp, type Point, type Size } from "../../../core/util/geometry.ts";
import { cellAt, DIRECTIONS, NO_CELL, pointOf } from "../../../core/util/grid.ts";
import { type FlowState, NO_PAIR } from "../rules.ts";
import { dragPixels, ignoreDragTime, maxClickTime } from "../settings.ts";
import {
  cancelStroke,
  type FlowUiState,
  finishStroke,
  headOf,
  joinsPair,
  retreatTo,
  type StrokePlaces,
  startStroke,
  startThroughWarp,
  stepStroke,
  type WarpCrossing,
} from "./stroke.ts";

/**
 * How far the pointer must be beyond the edge to go through a warp, in cells. It is small, because a phone has only about
 * ten pixels beside the board.
 */
const WARP_DISTANCE = 0.03;

/** A warp's arrows reach this far into their cell. A finger that lets go on them goes through, as if it had left the board. */
const ARROWS_DEPTH = 0.16;

/** Tells a click from a drag by flowfree's three thresholds. */
export function isClick({ ms, pixels }: PointerPress, settings: Values): boolean {
  if (ms < ignoreDragTime.of(settings)) return true;
  return ms <= maxClickTime.of(settings) && pixels <= dragPixels.of(settings);
}

/** Returns how far a point lies beyond the board's edge in each direction. The distance is negative on the board. */
const distancesOutside = ({ width, height }: Size, { x, y }: Point): number[] => [-x, -y, x - width, y - height];

/** Returns the point of the board that the pointer stands for after it has gone through these warps. */
const shifted = ({ width, height }: Size, at: Point, crossings: readonly WarpCrossing[]): Point =>
  crossings.reduce(
    ({ x, y }, { direction }) => ({ x: x - DIRECTIONS[direction].x * width, y: y - DIRECTIONS[direction].y * height }),
    at,
  );

const nearestCell = (size: Size, { x, y }: Point): number =>
  cellAt(size, { x: clamp(x, 0, size.width - 1), y: clamp(y, 0, size.height - 1) });

/** Returns the directions that lead nearer to a point, with the one along the greater distance first. */
function directionsTowards(from: Point, to: Point): number[] {
  const gain = (direction: number) =>
    DIRECTIONS[direction].x * (to.x - from.x) + DIRECTIONS[direction].y * (to.y - from.y);
  return [0, 2, 1, 3].filter((direction) => gain(direction) > 0).sort((one, other) => gain(other) - gain(one));
}

/** A fast pointer skips cells, so this extends the stroke one cell at a time for as long as it gets nearer. */
function extendTowards(state: FlowState, start: StrokePlaces, target: number, isAtStart?: boolean): StrokePlaces {
  const { graph } = state;
  // A path may cross itself on a bridge, so pointing at a bridge does not cut the path back to it.
  let stroke = (graph.laneOf(target) ? undefined : retreatTo(state, start, target)) ?? start;
  for (;;) {
    const next = directionsTowards(pointOf(state, graph.cellOf(headOf(stroke))), pointOf(state, target))
      .map((direction) => stepStroke(state, stroke, direction, isAtStart && stroke === start))
      .find(Boolean);
    if (!next) return stroke;
    stroke = next;
  }
}

type UiWithStroke = FlowUiState & { readonly stroke: StrokePlaces };

/** Returns the UI state after the stroke has followed the pointer. It is the same object if nothing changes. */
function follow(state: FlowState, ui: UiWithStroke, at: Point): UiWithStroke {
  const { graph } = state;
  const crossings = [...(ui.crossings ?? [])];
  const isUndone = ({ direction }: WarpCrossing, index: number) =>
    distancesOutside(state, shifted(state, at, crossings.slice(0, index)))[direction] <= 0;
  const undone = crossings.findIndex(isUndone);
  const start = undone < 0 ? ui.stroke : crossings.splice(undone)[0].before;

  const point = shifted(state, at, crossings);
  const target = nearestCell(state, point);
  let stroke = extendTowards(state, start, target, ui.isAtStart);
  const distances = distancesOutside(state, point);
  const direction = distances.indexOf(Math.max(...distances));
  const isOutside = distances[direction] > WARP_DISTANCE;
  // A pointer that is already beside the board, and slides along its edge, passes the warps without using them.
  const isLeaving = isOutside && !ui.isBesideBoard && graph.cellOf(headOf(stroke)) === target;
  const through = isLeaving && stepStroke(state, stroke, direction, ui.isAtStart && stroke === ui.stroke);
  if (through) {
    crossings.push({ direction, before: stroke });
    stroke = extendTowards(state, through, nearestCell(state, shifted(state, at, crossings)));
  }
  const isBesideBoard = isOutside && !through;
  if (stroke === ui.stroke && isBesideBoard === Boolean(ui.isBesideBoard)) return ui;
  const isAtStart = ui.isAtStart && stroke === ui.stroke;
  return { stroke, isAtStart, followsPointer: ui.followsPointer, crossings, isBesideBoard };
}

/** Returns the stroke after a finger has let go. The edge of a phone may stop it before it leaves the board. */
function releaseFinger(state: FlowState, { stroke, crossings = [], isBesideBoard }: UiWithStroke, at: Point) {
  const direction = distancesOutside(state, at).findIndex((distance) => distance > -ARROWS_DEPTH);
  const isOnHead = state.graph.cellOf(headOf(stroke)) === nearestCell(state, at);
  if (direction < 0 || !isOnHead || crossings.length > 0 || isBesideBoard) return stroke;
  const through = stepStroke(state, stroke, direction);
  return through && through.length > stroke.length ? through : stroke;
}

/**
 * Tells whether a click belongs to the unfinished stroke. A click on another pair's endpoint does not, so it replaces a
 * stroke that an accidental click left unfinished.
 */
function continuesStroke(state: FlowState, { stroke }: FlowUiState, cell: number): boolean {
  if (!stroke) return false;
  const pair = cell === NO_CELL ? NO_PAIR : state.endpoints[cell];
  return pair === NO_PAIR || pair === state.owners[stroke[0]] || joinsPair(state, stroke);
}

export function pointer(
  { type, at, press }: PointerInput,
  context: InputContext<FlowState, FlowUiState>,
): InputResult<FlowUiState> {
  const { seen, ui, settings } = context;
  if (type === "down" && press?.button !== "left") return { ui: cancelStroke(ui) };
  if (type === "down" && (press?.touch || !continuesStroke(seen, ui, cellAt(seen, at)))) {
    const stroke = startStroke(seen, cellAt(seen, at));
    if (stroke) return { ui: { stroke, isAtStart: true } };
    const throughWarp = startThroughWarp(seen, cellAt(seen, at));
    return { ui: throughWarp ? { stroke: throughWarp } : cancelStroke(ui) };
  }
  if (!ui.stroke) return { pan: press !== undefined && isDrag(press) };
  // A mouse that only hovers must not change a stroke that is being drawn with the keyboard.
  if (type === "hold" || (ui.cursor !== undefined && !press)) return {};
  // A finger that taps near the side of a cell may slip into the next cell.
  const next = press?.touch && !isDrag(press) ? ui : follow(seen, ui as UiWithStroke, at);
  const { stroke = ui.stroke } = next;
  if (type !== "up") return { ui: next };
  if (press?.touch)
    return next.isAtStart ? { ui: {} } : finishStroke(context, releaseFinger(seen, { ...next, stroke }, at));
  // A very fast drag counts as a click. If it has already joined its pair, though, the stroke is complete and ends
  // here.
  const followsPointer = !ui.followsPointer && press && isClick(press, settings) && !joinsPair(seen, stroke);
  return followsPointer ? { ui: { ...next, followsPointer } } : finishStroke(context, stroke);
}
