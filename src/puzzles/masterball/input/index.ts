// Turns pointer events into Masterball moves, cursor movements and changes of the view angle, and gathers them with the
// keyboard actions.
import { type Input, isDrag, type Pointer, type Press } from "../../../core/input.ts";
import { moveText } from "../moves.ts";
import { arrangementFor, INITIAL_VIEW_ANGLE, projectionAt, projectionsFor, unproject } from "../projections.ts";
import { wholeBall } from "../settings.ts";
import { placeOf } from "../sphere.ts";
import type { MasterballState } from "../state.ts";
import { actions, type BallReaction, type BallSituation, orbitedBy, togglePractice } from "./actions.ts";
import { interpretDrag, moveCountOf } from "./drag.ts";
import type { MasterballHand } from "./ui-state.ts";

/** Puts the cursor on the piece under the pointer. It stays where it was when the pointer leaves for a button. */
function pointCursor({ at, viewport }: Pointer, { seen, hand }: BallSituation): BallReaction {
  const projection = projectionAt(projectionsFor(viewport, hand.viewAngle), at);
  if (!projection) return {};
  const cursor = { ...placeOf(seen, unproject(projection, at)), south: projection.name === "south" };
  return JSON.stringify(cursor) === JSON.stringify(hand.cursor) ? {} : { hand: { ...hand, cursor } };
}

/** Changes the view angle to follow a drag. */
function orbit({ type, at, viewport }: Pointer, press: Press, { hand }: BallSituation): BallReaction {
  const { radius } = arrangementFor(viewport).ball;
  const orbitStart = hand.orbitStart ?? hand.viewAngle;
  const viewAngle = orbitedBy(orbitStart, (at.x - press.at.x) / radius, (at.y - press.at.y) / radius);
  return { hand: { ...hand, viewAngle, orbitStart: type === "up" ? undefined : orbitStart } };
}

function drag(pointer: Pointer, press: Press, situation: BallSituation): BallReaction {
  const { seen, hand, settings } = situation;
  const projection = projectionAt(projectionsFor(pointer.viewport, hand.viewAngle), press.at);
  if (!projection || press.shift) return orbit(pointer, press, situation);
  const control = press.control || wholeBall.of(settings);
  const current = interpretDrag(seen, { projection, from: press.at, to: pointer.at, control }, hand.drag);
  if (pointer.type !== "up") return { hand: { viewAngle: hand.viewAngle, drag: current } };
  const count = moveCountOf(current);
  const moves = new Array<string>(count).fill(moveText(current.move));
  const released = { ...situation, hand: { viewAngle: hand.viewAngle } };
  const cursor = press.touch ? undefined : pointCursor(pointer, released).hand?.cursor;
  return { hand: { ...released.hand, cursor }, moves, headStart: current.share / (count || 1) };
}

function click(pointer: Pointer, press: Press, situation: BallSituation): BallReaction {
  if (press.button === "left") {
    const pointed = pointCursor(pointer, situation);
    return { ...pointed, say: "Ambiguous move: drag along a ring to turn it, or across the rings to flip a half" };
  }
  const what = press.button === "middle" ? "switch practice" : "randomize";
  if (situation.seen.moves > 0 && !press.double) return { say: `Double-click to ${what} in a game in progress` };
  // Before any move a single click is enough, so the first click of a double click has already acted.
  if (situation.seen.moves === 0 && press.double) return {};
  return press.button === "middle" ? togglePractice(situation) : { command: "new" };
}

function pointer(pointer: Pointer, situation: BallSituation): BallReaction {
  const { type, press } = pointer;
  if (!press) return pointCursor(pointer, situation);
  if (isDrag(press)) return press.button === "left" ? drag(pointer, press, situation) : { pan: true };
  return type === "up" ? click(pointer, press, situation) : {};
}

export const input: Input<MasterballState, MasterballHand> = {
  emptyHand: { viewAngle: INITIAL_VIEW_ANGLE },
  commandKeys: { undo: ["u"], redo: ["e"], new: ["r", "z"], open: ["g"], write: ["w"] },
  actions,
  whenSolved: "Randomize to start: this ball is solved",
  pointer,
  cancel: (hand) => (hand.drag || hand.orbitStart ? { viewAngle: hand.viewAngle } : hand),
};
