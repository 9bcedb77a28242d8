import { type Input, isDrag, type Pointer, type Press } from "../../../core/input.ts";
import { arrangementFor, eyeAt, eyesFor, FIRST_OUTLOOK, unproject } from "../eyes.ts";
import { moveText } from "../moves.ts";
import { wholeBall } from "../settings.ts";
import { placeOf } from "../sphere.ts";
import type { MasterballState } from "../state.ts";
import { actions, type BallReaction, type BallSituation, spun, togglePractice } from "./actions.ts";
import { interpret, movesOf } from "./drag.ts";
import type { MasterballHand } from "./hand.ts";

/** Puts the cursor on the piece under the pointer. It stays where it was when the pointer leaves for a button. */
function point({ at, viewport }: Pointer, { seen, hand }: BallSituation): BallReaction {
  const eye = eyeAt(eyesFor(viewport, hand.outlook), at);
  if (!eye) return {};
  const cursor = { ...placeOf(seen, unproject(eye, at)), south: eye.name === "south" };
  return JSON.stringify(cursor) === JSON.stringify(hand.cursor) ? {} : { hand: { ...hand, cursor } };
}

function spin({ type, at, viewport }: Pointer, press: Press, { hand }: BallSituation): BallReaction {
  const { radius } = arrangementFor(viewport).ball;
  const spunFrom = hand.spunFrom ?? hand.outlook;
  const outlook = spun(spunFrom, (at.x - press.at.x) / radius, (at.y - press.at.y) / radius);
  return { hand: { ...hand, outlook, spunFrom: type === "up" ? undefined : spunFrom } };
}

function drag(pointer: Pointer, press: Press, situation: BallSituation): BallReaction {
  const { seen, hand, settings } = situation;
  const eye = eyeAt(eyesFor(pointer.viewport, hand.outlook), press.at);
  if (!eye || press.shift) return spin(pointer, press, situation);
  const control = press.control || wholeBall.of(settings);
  const current = interpret(seen, { eye, from: press.at, to: pointer.at, control }, hand.drag);
  if (pointer.type !== "up") return { hand: { outlook: hand.outlook, drag: current } };
  const count = movesOf(current);
  const moves = new Array<string>(count).fill(moveText(current.move));
  const released = { ...situation, hand: { outlook: hand.outlook } };
  const cursor = press.touch ? undefined : point(pointer, released).hand?.cursor;
  return { hand: { ...released.hand, cursor }, moves, headStart: current.share / (count || 1) };
}

function click(pointer: Pointer, press: Press, situation: BallSituation): BallReaction {
  if (press.button === "left") {
    const pointed = point(pointer, situation);
    return { ...pointed, say: "Ambiguous move: drag along a ring to turn it, or across the rings to flip a half" };
  }
  const what = press.button === "middle" ? "switch practice" : "randomize";
  if (situation.seen.moves > 0 && !press.double) return { say: `Double-click to ${what} in a game in progress` };
  // On an unplayed ball the first click has already acted.
  if (situation.seen.moves === 0 && press.double) return {};
  return press.button === "middle" ? togglePractice(situation) : { command: "new" };
}

function pointer(pointer: Pointer, situation: BallSituation): BallReaction {
  const { type, press } = pointer;
  if (!press) return point(pointer, situation);
  if (isDrag(press)) return press.button === "left" ? drag(pointer, press, situation) : { pan: true };
  return type === "up" ? click(pointer, press, situation) : {};
}

export const input: Input<MasterballState, MasterballHand> = {
  emptyHand: { outlook: FIRST_OUTLOOK },
  commandKeys: { undo: ["u"], redo: ["e"], new: ["r", "z"], open: ["g"], write: ["w"] },
  actions,
  whenSolved: "Randomize to start: this ball is solved",
  pointer,
  cancel: (hand) => (hand.drag || hand.spunFrom ? { outlook: hand.outlook } : hand),
};
