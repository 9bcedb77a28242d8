// Turns pointer events into Masterball moves, cursor movements and changes of the view angle, and gathers them with the
// keyboard actions.
import { isDrag, type PointerInput, type PointerPress, type PuzzleInput } from "../../../core/contract/input.ts";
import { moveText } from "../moves.ts";
import { arrangementFor, INITIAL_VIEW_ANGLE, projectionAt, projectionsFor, unproject } from "../projections.ts";
import { wholeBall } from "../settings.ts";
import { placeOf } from "../sphere.ts";
import type { MasterballState } from "../state.ts";
import { actions, type BallInputContext, type BallInputResult, orbitedBy, togglePractice } from "./actions.ts";
import { interpretDrag, moveCountOf } from "./drag.ts";
import type { MasterballUiState } from "./ui-state.ts";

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
  const projection = projectionAt(projectionsFor(pointer.viewport, ui.viewAngle), press.at);
  if (!projection || press.shift) return orbit(pointer, press, context);
  const control = press.control || wholeBall.of(settings);
  const current = interpretDrag(seen, { projection, from: press.at, to: pointer.at, control }, ui.drag);
  if (pointer.type !== "up") return { ui: { viewAngle: ui.viewAngle, drag: current } };
  const count = moveCountOf(current);
  const moves = new Array<string>(count).fill(moveText(current.move));
  const released = { ...context, ui: { viewAngle: ui.viewAngle } };
  const cursor = press.touch ? undefined : pointCursor(pointer, released).ui?.cursor;
  return { ui: { ...released.ui, cursor }, moves, initialProgress: current.share / (count || 1) };
}

function click(pointer: PointerInput, press: PointerPress, context: BallInputContext): BallInputResult {
  if (press.button === "left") {
    const pointed = pointCursor(pointer, context);
    return { ...pointed, say: "Ambiguous move: drag along a ring to turn it, or across the rings to flip a half" };
  }
  const what = press.button === "middle" ? "switch practice" : "randomize";
  if (context.seen.moves > 0 && !press.double) return { say: `Double-click to ${what} in a game in progress` };
  // Before any move a single click is enough, so the first click of a double click has already acted.
  if (context.seen.moves === 0 && press.double) return {};
  return press.button === "middle" ? togglePractice(context) : { command: "new" };
}

function pointer(pointer: PointerInput, context: BallInputContext): BallInputResult {
  const { type, press } = pointer;
  if (!press) return pointCursor(pointer, context);
  if (isDrag(press)) return press.button === "left" ? drag(pointer, press, context) : { pan: true };
  return type === "up" ? click(pointer, press, context) : {};
}

export const input: PuzzleInput<MasterballState, MasterballUiState> = {
  initialUi: { viewAngle: INITIAL_VIEW_ANGLE },
  commandKeys: { undo: ["u"], redo: ["e"], new: ["r", "z"], open: ["g"], write: ["w"] },
  actions,
  solvedMessage: "Randomize to start: this ball is solved",
  pointer,
  cancel: (ui) => (ui.drag || ui.orbitStart ? { viewAngle: ui.viewAngle } : ui),
};
