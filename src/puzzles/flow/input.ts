// Turns pointer and key events into strokes. A player can draw in three ways: by dragging; by clicking, moving and
// clicking again; or with the arrow keys and Space. The unfinished stroke is kept in the UI state, and becomes a move
// only when it ends.

import {
  type Action,
  type InputContext,
  type InputResult,
  isDrag,
  type PointerInput,
  type PointerPress,
  type PuzzleInput,
} from "../../core/contract/input.ts";
import type { Values } from "../../core/contract/settings.ts";
import { clamp, type Point } from "../../core/util/geometry.ts";
import { adjacentCell, cellAt, cellName, DIRECTIONS, NO_CELL, pointOf } from "../../core/util/grid.ts";
import { unwrap } from "../../core/util/result.ts";
import { labelOf } from "./labels.ts";
import { type FlowState, isJoined, NO_PAIR, rules, traceStroke } from "./rules.ts";
import { dragPixels, ignoreDragTime, maxClickTime } from "./settings.ts";
import { strokeText } from "./strokes.ts";

/** Flow's UI state: the keyboard's cursor and the unfinished stroke. */
export interface FlowUiState {
  /** The cell of the cursor, which is shown once the keyboard is in use. */
  readonly cursor?: number;
  /** The cells of the stroke that is being drawn. It is always a legal stroke. */
  readonly stroke?: readonly number[];
  /** True if the stroke began with a click. It then follows the pointer until the next click. */
  readonly followsPointer?: boolean;
}

/** Tells a click from a drag by flowfree's three thresholds. */
export function isClick({ ms, pixels }: PointerPress, settings: Values): boolean {
  if (ms < ignoreDragTime.of(settings)) return true;
  return ms <= maxClickTime.of(settings) && pixels <= dragPixels.of(settings);
}

/** Returns the path that a stroke produces. The stroke must be legal. */
const pathOf = (state: FlowState, stroke: readonly number[]) => traceStroke(state, stroke) as number[];

/** Returns the state as it would be if the stroke ended now. Paths that it cut grow back when it retreats. */
export const withStroke = (state: FlowState, stroke?: readonly number[]): FlowState =>
  stroke ? unwrap(rules.play(state, [strokeText(state, stroke)])) : state;

/** Extends or shortens the stroke so that it ends on the cell. Returns undefined if that would be illegal. */
function stepTo(state: FlowState, stroke: readonly number[], cell: number): readonly number[] | undefined {
  if (pathOf(state, stroke).includes(cell)) {
    return stroke.includes(cell) ? stroke.slice(0, stroke.indexOf(cell) + 1) : [cell];
  }
  const longer = [...stroke, cell];
  return typeof traceStroke(state, longer) === "string" ? undefined : longer;
}

/** A fast pointer skips cells, so this extends the stroke one cell at a time for as long as it gets nearer. */
function extendTowards(state: FlowState, start: readonly number[], { x, y }: Point): readonly number[] {
  const target = cellAt(state, { x: clamp(x, 0, state.width - 1), y: clamp(y, 0, state.height - 1) });
  let stroke = stepTo(state, start, target) ?? start;
  for (;;) {
    const head = stroke[stroke.length - 1];
    const [from, to] = [pointOf(state, head), pointOf(state, target)];
    const across = Math.sign(to.x - from.x);
    const down = Math.sign(to.y - from.y) * state.width;
    const steps = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? [across, down] : [down, across];
    const next = steps.map((step) => step !== 0 && stepTo(state, stroke, head + step)).find(Boolean);
    if (!next) return stroke;
    stroke = next;
  }
}

/** Ends the stroke. It becomes a move only if it changes its pair's path. */
function finishStroke(state: FlowState, stroke: readonly number[], cursor?: number): InputResult<FlowUiState> {
  const path = pathOf(state, stroke);
  const changes = String(path.length > 1 ? path : []) !== String(state.paths[state.owners[stroke[0]]]);
  return { ui: { cursor }, moves: changes ? [strokeText(state, stroke)] : [], initialProgress: 1 };
}

/**
 * Tells whether a press on the cell starts a new stroke. A press on another pair's endpoint also replaces a stroke that
 * an accidental click left unfinished.
 */
function startsStroke(state: FlowState, { stroke }: FlowUiState, cell: number): boolean {
  if (cell === NO_CELL || state.owners[cell] === NO_PAIR) return false;
  const isOtherEndpoint = (first: number) =>
    state.endpoints[cell] !== NO_PAIR && state.owners[cell] !== state.owners[first];
  return !stroke || (isOtherEndpoint(stroke[0]) && !isJoined(state, pathOf(state, stroke)));
}

function pointer(
  { type, at, press }: PointerInput,
  { seen, ui, settings }: InputContext<FlowState, FlowUiState>,
): InputResult<FlowUiState> {
  if (type === "down" && press?.button !== "left") return { ui: cancel(ui) };
  if (type === "down" && startsStroke(seen, ui, cellAt(seen, at))) return { ui: { stroke: [cellAt(seen, at)] } };
  if (!ui.stroke) return { pan: press !== undefined && isDrag(press) };
  // A mouse that only hovers must not change a stroke that is being drawn with the keyboard.
  if (type === "hold" || (ui.cursor !== undefined && !press)) return {};
  const stroke = extendTowards(seen, ui.stroke, at);
  if (type !== "up") return { ui: stroke === ui.stroke ? ui : { stroke, followsPointer: ui.followsPointer } };
  // A very fast drag counts as a click. If it has already joined its pair, though, the stroke is complete and ends
  // here.
  const followsPointer =
    !ui.followsPointer && press && isClick(press, settings) && !isJoined(seen, pathOf(seen, stroke));
  return followsPointer ? { ui: { stroke, followsPointer } } : finishStroke(seen, stroke);
}

const cancel = (ui: FlowUiState): FlowUiState => (ui.stroke ? { cursor: ui.cursor } : ui);

function describeCell(state: FlowState, cell: number): string {
  const pair = state.owners[cell];
  const part = state.endpoints[cell] === NO_PAIR ? "path" : "endpoint";
  return `${cellName(state, cell)}, ${pair === NO_PAIR ? "empty" : `${part} of ${labelOf(state.level, pair)}`}`;
}

const arrows = DIRECTIONS.map(
  ({ name, key }, direction): Action<FlowState, FlowUiState> => ({
    label: `Cursor ${name}`,
    keys: [key],
    run({ seen, ui }) {
      const head = ui.stroke?.at(-1) ?? ui.cursor;
      const cursor = head === undefined ? 0 : adjacentCell(seen, head, direction);
      if (cursor === NO_CELL) return {};
      const announce = describeCell(seen, cursor);
      if (!ui.stroke) return { ui: { cursor }, announce };
      const stroke = stepTo(seen, ui.stroke, cursor);
      if (!stroke) return { say: "A path cannot enter another pair's endpoint" };
      return isJoined(seen, pathOf(seen, stroke))
        ? finishStroke(seen, stroke, cursor)
        : { ui: { cursor, stroke }, announce };
    },
  }),
);

const toggleStroke: Action<FlowState, FlowUiState> = {
  label: "Start or end a stroke at the cursor",
  keys: ["Space", "Enter"],
  run({ seen, ui: { cursor = 0, stroke } }) {
    if (stroke) return finishStroke(seen, stroke, cursor);
    if (seen.owners[cursor] === NO_PAIR) return { ui: { cursor }, say: "Start on an endpoint or a path" };
    return { ui: { cursor, stroke: [cursor] }, announce: `Drawing ${labelOf(seen.level, seen.owners[cursor])}` };
  },
};

export const input: PuzzleInput<FlowState, FlowUiState> = {
  initialUi: {},
  commandKeys: { undo: ["u"], restart: ["r"] },
  actions: [...arrows, toggleStroke],
  pointer,
  cancel,
};
