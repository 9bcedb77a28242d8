// Turns pointer events into Masterball moves, cursor movements and changes of the view angle, and gathers them with the
// keyboard actions.
import { isDrag, type PointerInput, type PointerPress, type PuzzleInput } from "../../../core/contract/input.ts";
import { distance } from "../../../core/util/geometry.ts";
import { maxBy } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { readMarks } from "../marks.ts";
import { isSameMove, moveFields, moveText } from "../moves.ts";
import {
  arrangementFor,
  INITIAL_VIEW_ANGLE,
  type Projection,
  projectionAt,
  projectionsFor,
  unproject,
} from "../projections.ts";
import { rules } from "../rules.ts";
import { wholeBall } from "../settings.ts";
import { placeOf } from "../sphere.ts";
import { isSolved, type MasterballState } from "../state.ts";
import { actions, type BallInputContext, type BallInputResult, orbitedBy, togglePractice } from "./actions.ts";
import { buttonsFor, isOnButton, type MoveButton, selectionAt } from "./buttons.ts";
import { interpretDrag } from "./drag.ts";
import type { MasterballUiState } from "./ui-state.ts";

/**
 * A press this many radii outside a picture still takes hold of it, which makes the caps easier to reach. Beside the
 * shaded ball the margin is narrower, which leaves room for a drag that looks round it.
 */
const RIM_MARGIN = { usual: 0.14, besideBall: 0.07 };

function pressedProjection(
  { viewport }: PointerInput,
  { at }: PointerPress,
  { ui }: BallInputContext,
): Projection | undefined {
  const radiiFrom = (projection: Projection) => distance(projection, at) / projection.radius;
  const nearest = maxBy(projectionsFor(viewport, ui.viewAngle), (projection) => -radiiFrom(projection));
  const isBesideBall = nearest.name === "ball" && Math.abs(at.x - nearest.x) > Math.abs(at.y - nearest.y);
  return radiiFrom(nearest) <= 1 + RIM_MARGIN[isBesideBall ? "besideBall" : "usual"] ? nearest : undefined;
}

/** Puts the cursor on the piece under the pointer. It stays where it was when the pointer leaves for a button. */
function pointCursor({ at, viewport }: PointerInput, { seen, ui }: BallInputContext): BallInputResult {
  const projection = projectionAt(projectionsFor(viewport, ui.viewAngle), at);
  if (!projection) return {};
  const cursor = { ...placeOf(seen, unproject(projection, at)), south: projection.name === "south" };
  return JSON.stringify(cursor) === JSON.stringify(ui.cursor) ? {} : { ui: { ...ui, cursor } };
}

/** Changes the view angle to follow a drag. */
function orbit({ type, at, viewport }: PointerInput, press: PointerPress, { ui }: BallInputContext): BallInputResult {
  const { radius } = arrangementFor(viewport).ball;
  const orbitStart = ui.orbitStart ?? ui.viewAngle;
  const viewAngle = orbitedBy(orbitStart, (at.x - press.at.x) / radius, (at.y - press.at.y) / radius);
  return { ui: { ...ui, viewAngle, orbitStart: type === "up" ? undefined : orbitStart } };
}

function drag(pointer: PointerInput, press: PointerPress, context: BallInputContext): BallInputResult {
  const { seen, ui, settings } = context;
  const projection = pressedProjection(pointer, press, context);
  if (!projection || press.shift) return orbit(pointer, press, context);
  const control = press.control || wholeBall.of(settings);
  const suggested = readMarks(seen, pointer.scene?.overlay).move;
  const gesture = { projection, from: press.at, to: pointer.at, control, touch: press.touch, suggested };
  const current = interpretDrag(seen, gesture, ui.drag);
  if (pointer.type !== "up") return { ui: { viewAngle: ui.viewAngle, drag: current } };
  const { count } = current;
  const moves = new Array<string>(count).fill(moveText(current.move));
  const released = { ...context, ui: { viewAngle: ui.viewAngle } };
  const cursor = press.touch ? undefined : pointCursor(pointer, released).ui?.cursor;
  return { ui: { ...released.ui, cursor }, moves, initialProgress: current.share / (count || 1) };
}

/**
 * Selects the ring and the cut under the pointer for the buttons. A tap beside the pictures puts the buttons away, and a
 * double tap there also brings back the initial view.
 */
function select(pointer: PointerInput, press: PointerPress, context: BallInputContext): BallInputResult {
  const pointed = pointCursor(pointer, context);
  // The terminal has no buttons. It has keys for the piece under the cursor instead.
  if (!pointer.scene)
    return { ...pointed, say: "Ambiguous move: drag along a ring to turn it, or across the rings to flip a half" };
  const { viewAngle, cursor } = (press.touch ? undefined : pointed.ui) ?? context.ui;
  const projection = pressedProjection(pointer, press, context);
  if (!projection) return { ui: { viewAngle: press.double ? INITIAL_VIEW_ANGLE : viewAngle, cursor }, say: "" };
  const selection = selectionAt(context.seen, unproject(projection, press.at));
  return { ui: { viewAngle, cursor, selection }, say: "Ambiguous move: use the round buttons, or drag the ball" };
}

function pressedButton({ viewport }: PointerInput, press: PointerPress, { seen, ui }: BallInputContext) {
  if (!ui.selection || press.button !== "left") return undefined;
  const [ball] = projectionsFor(viewport, ui.viewAngle);
  return buttonsFor(seen, ui.selection, ball, viewport).find((button) => isOnButton(button, press.at));
}

/** Makes a button's move. The selection stays for further moves, unless the game is won. */
function activate({ move }: MoveButton, press: PointerPress, context: BallInputContext): BallInputResult {
  const { seen, ui, settings, isPractice } = context;
  const moves = [moveText({ ...move, control: press.control || wholeBall.of(settings) })];
  const wins = !isPractice && isSolved(unwrap(rules.play(seen, moves)));
  return { moves, ui: wins ? { viewAngle: ui.viewAngle } : ui };
}

function click(pointer: PointerInput, press: PointerPress, context: BallInputContext): BallInputResult {
  if (press.button === "left") return select(pointer, press, context);
  const what = press.button === "middle" ? "switch practice" : "randomize";
  if (context.seen.moves > 0 && !press.double) return { say: `Double-click to ${what} in a game in progress` };
  // Before any move a single click is enough, so the first click of a double click has already acted.
  if (context.seen.moves === 0 && press.double) return {};
  return press.button === "middle" ? togglePractice(context) : { command: "new" };
}

function pointer(pointer: PointerInput, context: BallInputContext): BallInputResult {
  const { type, press } = pointer;
  if (!press) return pointCursor(pointer, context);
  if (context.ui.isCancelled) return type === "down" ? { ui: { ...context.ui, isCancelled: undefined } } : {};
  const button = pressedButton(pointer, press, context);
  if (button) return type === "up" && isOnButton(button, pointer.at) ? activate(button, press, context) : {};
  if (isDrag(press)) return press.button === "left" ? drag(pointer, press, context) : { pan: true };
  return type === "up" ? click(pointer, press, context) : {};
}

/** Notes on a result whether its moves are the one that a hint's arrow shows. */
function withHintFollowed(result: BallInputResult, { scene }: PointerInput, seen: MasterballState): BallInputResult {
  const made = result.moves?.[0];
  const suggested = made && readMarks(seen, scene?.overlay).move;
  // Each move of a hint is an undo step of its own.
  return suggested && isSameMove(seen.wedges, moveFields(made), suggested)
    ? { ...result, followsHint: true, apart: true }
    : result;
}

export const input: PuzzleInput<MasterballState, MasterballUiState> = {
  initialUi: { viewAngle: INITIAL_VIEW_ANGLE },
  commandKeys: { undo: ["u"], redo: ["e"], new: ["r", "z"], open: ["g"], write: ["w"] },
  actions,
  solvedMessage: "Randomize to start: this ball is solved",
  pointer: (event, context) => withHintFollowed(pointer(event, context), event, context.seen),
  cancel(ui) {
    if (ui.drag || ui.orbitStart) return { viewAngle: ui.viewAngle, isCancelled: true };
    return ui.selection ? { viewAngle: ui.viewAngle } : ui;
  },
};
