// Turns the mouse and touches into Mines moves, and defines the UI state. Every click, tap and key goes through the
// classic mouse of `mouse.ts`, and is handed on as pointer actions for the game's recording.
import {
  HOLD_MS,
  type InputContext,
  type InputResult,
  isDrag,
  type PointerAction,
  type PointerButton,
  type PointerInput,
  type PointerPress,
} from "../../../core/contract/input.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { cellAt, NO_CELL } from "../../../core/util/grid.ts";
import { HIDDEN, isOpen, neighboursOf } from "../cells.ts";
import type { MinesView } from "../rules.ts";
import { flagMode, questionMarks } from "../settings.ts";
import {
  clickWith,
  down,
  isChording,
  isCovered,
  isLeftClicking,
  type MouseState,
  OFF_BOARD,
  RELEASED,
  stepMouse,
  up,
  withLeftChord,
} from "./mouse.ts";

/** The UI state of a Mines board. */
export interface MinesUiState {
  /** The cell under the keyboard cursor. It is undefined until the keyboard is used, and after the pointer is. */
  readonly cursor?: number;
  /** The cell that a release would act on. */
  readonly pressed?: number;
  /** The state of the classic mouse, during a press of the mouse. */
  readonly mouse?: MouseState;
  /** The mouse buttons that were down at the last event. */
  readonly buttons?: readonly PointerButton[];
  /** The cell on which a finger has rested for long enough to make a long press, until that finger lifts. */
  readonly longPressed?: number;
  /** The move that this long press has made. */
  readonly longPressMove?: string;
}

type MinesContext = InputContext<MinesView, MinesUiState>;
type MinesResult = InputResult<MinesUiState>;

/** The hidden cells to draw as pressed: the pressed cell, and for a chord its neighbours too. */
export function pressedCells(view: MinesView, { pressed, mouse }: MinesUiState): number[] {
  if (pressed === undefined || view.status !== "playing") return [];
  const isArea = isOpen(view.cells[pressed]) || (mouse && isChording(mouse));
  return [pressed, ...(isArea ? neighboursOf(view, pressed) : [])].filter((cell) => view.cells[cell] === HIDDEN);
}

export const cancel = (ui: MinesUiState): MinesUiState =>
  ui.pressed === undefined && ui.longPressed === undefined && !ui.mouse ? ui : {};

/** Runs actions through the classic mouse. They may make one move at most, as the position does not change between them. */
function perform(start: MouseState, given: readonly PointerAction[], { seen, settings }: MinesContext) {
  let mouse = start;
  const actions: PointerAction[] = [];
  let moves: string[] | undefined;
  for (const next of given) {
    for (const action of withLeftChord(mouse, next, seen)) {
      const step = stepMouse(mouse, action, seen, questionMarks.of(settings));
      mouse = step.mouse;
      actions.push(action);
      if (step.click?.move) moves ??= [step.click.move];
    }
  }
  return { mouse, result: moves ? { actions, moves } : { actions } };
}

/** Makes a whole click for a tap or a key. An open cell cannot be flagged, so there either kind of click chords. */
export function clickAt(at: Point, verb: "open" | "flag", context: MinesContext): MinesResult {
  const { seen } = context;
  const button = verb === "flag" && isCovered(seen.cells[cellAt(seen, at)]) ? "right" : "left";
  return perform(RELEASED, clickWith(button, at), context).result;
}

/** A finger pans once it has moved this many pixels. After a long press it may roll further as it lifts. */
const PAN_PIXELS = { usual: 18, afterLongPress: 30 };

/** Begins a pan. If the finger placed a flag while it rested, that was not meant, and it is taken back. */
function startPan({ ui, moves }: MinesContext): MinesResult {
  const hasFlagged = ui.longPressMove !== undefined && moves().at(-1) === ui.longPressMove;
  return { ui: cancel(ui), pan: true, ...(hasFlagged && { command: "undo" }) };
}

/**
 * A finger opens cells only when it lifts. Until then it may still begin to pan, however long it has rested. A flag
 * can be taken back, so a long press places it at once.
 */
function touch(type: PointerInput["type"], press: PointerPress, context: MinesContext): MinesResult {
  const { seen, ui, settings } = context;
  if (press.pixels > PAN_PIXELS[ui.longPressMove ? "afterLongPress" : "usual"]) return startPan(context);
  const cell = cellAt(seen, press.at);
  if (type === "down") return { ui: { pressed: cell } };
  if (type === "move") return {};
  if (ui.pressed === undefined) return type === "up" ? { ui: cancel(ui) } : {};
  const tapFlags = flagMode.of(settings);
  if (type === "up" && isDrag(press)) {
    // A finger that has slid a little may have been about to pan, so it can place a flag but opens nothing.
    const isLong = press.ms >= HOLD_MS;
    const flags = isCovered(seen.cells[cell]) && (tapFlags ? !isLong : isLong);
    return { ui: {}, ...(flags && clickAt(press.at, "flag", context)) };
  }
  const verb = tapFlags && ui.longPressed === undefined ? "flag" : "open";
  if (type === "up") return { ui: {}, ...clickAt(press.at, verb, context) };
  if (!isCovered(seen.cells[cell])) return {};
  if (tapFlags) return { ui: { ...ui, longPressed: cell }, vibrates: true };
  const flagged = clickAt(press.at, "flag", context);
  return { ui: { longPressed: cell, longPressMove: flagged.moves?.[0] }, ...flagged, vibrates: true };
}

/** Lists the buttons that are down after an event. Ctrl with the left button is the right button, as on a Mac. */
function buttonsDown(type: PointerInput["type"], { button, buttons = [button], control }: PointerPress) {
  if (type === "up") return [];
  return control && button === "left" ? buttons.map((one) => (one === "left" ? "right" : one)) : buttons;
}

function mousePress({ type, at, isOutside }: PointerInput, press: PointerPress, context: MinesContext): MinesResult {
  const { seen, ui, settings } = context;
  if (press.shift && isDrag(press)) return { ui: cancel(ui), pan: true };
  const { mouse: before, buttons: held = [] }: MinesUiState = type === "down" ? { mouse: RELEASED } : ui;
  // A press that has been cancelled, for example by Esc, does nothing more.
  if (!before || type === "hold") return {};

  const point = isOutside ? OFF_BOARD : at;
  const cell = cellAt(seen, point);
  const buttons = buttonsDown(type, press);
  const flagsInstead = flagMode.of(settings) && isLeftClicking(before) && isCovered(seen.cells[cell]);
  const release = (button: PointerButton) =>
    button === "left" && flagsInstead ? [up(button, OFF_BOARD), ...clickWith("right", point)] : [up(button, point)];
  const changes = [
    ...buttons.filter((button) => !held.includes(button)).map((button) => down(button, point)),
    ...held.filter((button) => !buttons.includes(button)).flatMap(release),
  ];
  const { mouse, result } = perform(before, changes.length > 0 ? changes : [{ type: "move", ...at }], context);
  const pressed = cell !== NO_CELL && (isChording(mouse) || isLeftClicking(mouse)) ? cell : undefined;
  if (changes.length === 0 && pressed === ui.pressed) return result;
  return { ...result, ui: type === "up" ? {} : { pressed, mouse, buttons } };
}

/** A mouse that moves to another cell takes over from the keyboard cursor. */
function hover({ at, isOutside }: PointerInput, { seen, ui, mouseAt }: MinesContext): MinesResult {
  if (isOutside) return {};
  const cell = cellAt(seen, at);
  const takesOver = ui.cursor !== undefined && cell !== NO_CELL && cell !== cellAt(seen, mouseAt ?? OFF_BOARD);
  return { actions: [{ type: "move", ...at }], ui: takesOver ? {} : ui };
}

export function pointer(event: PointerInput, context: MinesContext): MinesResult {
  const { press } = event;
  if (!press) return hover(event, context);
  if (cellAt(context.seen, press.at) === NO_CELL) return { ui: cancel(context.ui), pan: true };
  return press.touch ? touch(event.type, press, context) : mousePress(event, press, context);
}
