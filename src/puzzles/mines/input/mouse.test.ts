// Tests the classic mouse through the input of Mines: the moves of each sequence of buttons, and the pressed cells.
import { expect, test } from "vitest";
import { unwrap } from "../../../core/util/result.ts";
import { Session } from "../../../play/session.ts";
import { mines } from "../index.ts";
import { pressedCells } from "./pointer.ts";

const LEVEL = { width: 6, height: 1, mines: 2, layout: ["*..*.."], opened: [1, 0] };
const BUTTONS = { l: "left", m: "middle", r: "right" };

/** Each step names the buttons that are down after it, or `-` for none, and then the column of the mouse. */
function afterSteps(steps, settings = {}, more = {}) {
  const session = unwrap(Session.from(mines, { record: { level: LEVEL } }, { settings: () => settings }));
  let press = null;
  for (const step of steps.split(" ")) {
    if (step === "Esc") {
      session.dispatch({ ui: mines.input.cancel(session.ui) });
      continue;
    }
    const buttons = [...step].flatMap((letter) => BUTTONS[letter] ?? []);
    const at = { x: Number(step.at(-1)) + 0.5, y: 0.5 };
    const type = !press ? "down" : buttons.length > 0 ? "move" : "up";
    press = {
      at,
      button: buttons[0],
      ...more,
      ...press,
      buttons,
      pixels: press ? 50 * Math.abs(at.x - press.at.x) : 0,
    };
    session.dispatch(session.resolvePointer({ type, at, press }));
    if (type === "up") press = null;
  }
  return { moves: session.game.moves.join(", "), pressed: pressedCells(session.game.seen, session.ui) };
}

test.each([
  ["l3 l2 -2", "open 2,0"],
  ["l2 l9 -9", ""],
  ["l2 l9 l4 -4", "open 4,0"],
  ["l3 Esc l2 -2", ""],
  ["r0", "flag 0,0"],
  ["r0 r2 -2", "flag 0,0"],
  ["r0 -0 r1 -1", "flag 0,0"],
  ["r0 -0 l1 -1", "flag 0,0, chord 1,0"],
  ["r0 -0 m2 m1 -1", "flag 0,0, chord 1,0"],
  ["r0 -0 l1 lr1 l1 l3 -3", "flag 0,0, chord 1,0"],
  ["r0 r1 lr1 r1 -1", "flag 0,0, chord 1,0"],
  ["l3 lr3 l3 -3", ""],
  ["l3 lr3 r3 -3", ""],
  ["l3 lr3 -3", ""],
  ["m3 lm3 l3 -3", ""],
])("%s makes the moves %j", (steps, moves) => expect(afterSteps(steps).moves).toBe(moves));

test.each([
  ["l3", [3]],
  ["l3 l4", [4]],
  ["l3 lr3", [3, 2, 4]],
  ["m1", [0, 2]],
  ["l3 lr3 l3", []],
  ["r1", []],
])("%s shows the cells %j as pressed", (steps, cells) => expect(afterSteps(steps).pressed).toEqual(cells));

test("in flag mode the left button flags, and with Shift a drag makes no move", () => {
  expect(afterSteps("l0 -0 l1 -1", { flagMode: true }).moves).toBe("flag 0,0, chord 1,0");
  expect(afterSteps("l3 l2 -2", {}, { shift: true }).moves).toBe("");
});
