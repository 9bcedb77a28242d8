// Tests the strokes that a finger, a mouse and the keys draw, on plain boards and on boards with features.
import { expect, test } from "vitest";
import { gameIn } from "../../../../test/helpers.ts";
import { toRecord } from "../../../core/game/record.ts";
import { unwrap } from "../../../core/util/result.ts";
import { resolveKey } from "../../../play/resolve-key.ts";
import { Session } from "../../../play/session.ts";
import { flow } from "../index.ts";
import { withStroke } from "./stroke.ts";

const PIXELS_PER_CELL = 60;

function open(grid, ...moves) {
  const record = toRecord(flow, { level: gameIn(grid).level, moves });
  const session = unwrap(Session.from(flow, { record }, { settings: () => ({}), seed: () => "" }));
  const shown = () => flow.view.text(withStroke(session.game.seen, session.ui));
  /** Presses at the first of the points, which are "x,y" in board units, and lets go at the last. */
  function drag(text, { touch = true, ms = 600, whileDown } = {}) {
    const points = text.split(" ").map((name) => ({ x: +name.split(",")[0], y: +name.split(",")[1] }));
    const press = { at: points[0], button: "left", touch, ms, pixels: 0 };
    const send = (type, at) => {
      press.pixels = Math.max(press.pixels, PIXELS_PER_CELL * Math.hypot(at.x - press.at.x, at.y - press.at.y));
      session.dispatch(session.resolvePointer({ type, at, press }));
    };
    for (const [index, at] of points.entries()) send(index ? "move" : "down", at);
    whileDown?.();
    send("up", points.at(-1));
  }
  const NAMES = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown", " ": "Space", e: "Enter" };
  const type = (letters) =>
    [...letters]
      .map((letter) => {
        const result = resolveKey(flow.input, NAMES[letter], session.inputContext);
        session.dispatch(result);
        return result.say;
      })
      .at(-1);
  return { session, drag, type, shown, made: () => session.game.moves.slice(moves.length) };
}

const PLAIN = "A..A\nB..B\n";

test.each([
  ["a quick tap", "0.5,0.5", 40],
  ["a tap that wobbles", "0.5,0.5 0.7,0.4 0.4,0.75", 250],
  ["a slow tap", "0.5,0.5 0.55,0.5", 900],
  ["a tap that slips into the next cell", "0.95,0.5 1.05,0.52", 120],
])("%s on a dot hides no path, and the next drag does not draw its colour", (_, points, ms) => {
  const { drag, shown, made } = open(PLAIN, "0,0 1,0 2,0 3,0");
  drag(points, { ms, whileDown: () => expect(shown()[0]).toBe("A─────A") });
  expect(shown()[0]).toBe("A─────A");
  drag("1.5,1.5 2.5,1.5");
  expect(made()).toEqual([]);
});

test("a flick of a finger is a whole stroke, however quick it is", () => {
  const { drag, made } = open(PLAIN);
  drag("0.5,0.5 2.4,0.6", { ms: 60 });
  expect(made()).toEqual(["0,0 1,0 2,0"]);
});

test("a finger erases a path by leaving its dot and coming back", () => {
  const { drag, made } = open(PLAIN, "0,0 1,0 2,0");
  drag("0.5,0.5 1.5,0.5 0.5,0.5");
  expect(made()).toEqual(["0,0"]);
});

test.each([
  ["carries on", ["0.5,0.5 1.5,0.5", "1.5,0.5 2.5,0.5", "2.5,0.5 3.5,0.5"], ["0,0 1,0 2,0 3,0"]],
  ["corrects", ["0.5,0.5 2.5,0.5 2.5,1.5", "2.5,0.5 3.5,0.5"], ["0,0 1,0 2,0 3,0"]],
])("a stroke that %s the last move's unfinished path is part of that move", (_, drags, moves) => {
  const { drag, made, session } = open(PLAIN);
  for (const points of drags) drag(points);
  expect(made()).toEqual(moves);
  expect([session.game.moveCount, session.game.stepCount]).toEqual([1, 1]);
});

test.each([
  ["another pair has been drawn since", ["0.5,0.5 1.5,0.5", "0.5,1.5 1.5,1.5", "1.5,0.5 3.5,0.5"]],
  ["the path was finished, so that undo can restore it", ["0.5,0.5 3.5,0.5", "1.5,0.5 1.5,1.5"]],
  ["it begins at the pair's other dot", ["0.5,0.5 1.5,0.5", "3.5,0.5 2.5,0.5"]],
  ["the last move cut a path that would grow back", ["0.5,1.5 3.5,1.5", "0.5,0.5 1.5,0.5 1.5,1.5", "1.5,0.5 3.5,0.5"]],
])("a stroke is a move of its own if %s", (_, drags) => {
  const { drag, made } = open(PLAIN);
  for (const points of drags) drag(points);
  expect(made()).toHaveLength(drags.length);
});

test("a stroke that completes the last move keeps the other moves of that undo step", () => {
  const { drag, session } = open(PLAIN);
  session.dispatch({ moves: ["0,1 1,1", "0,0 1,0"] });
  drag("1.5,0.5 3.5,0.5");
  expect([session.game.moves, session.game.stepCount]).toEqual([["0,1 1,1", "0,0 1,0 2,0 3,0"], 1]);
});

test("no key and no click starts a stroke on a won board", () => {
  const { drag, type, shown } = open(PLAIN, "0,0 1,0 2,0 3,0", "0,1 1,1 2,1 3,1");
  type("err");
  drag("0.5,1.5 1.5,1.5", { touch: false, ms: 50 });
  expect(shown()).toEqual(["A─────A", "B─────B"]);
});

const WARPS = ".A..\n....\n..A.\nwarps: row 0, row 1\n";

test.each([
  ["goes through a warp", "1.5,0.5 0.4,0.7 -0.2,0.6", "1,0 0,0 3,0"],
  ["goes through if it ends on the arrows", "1.5,0.5 0.5,0.5 0.1,0.6", "1,0 0,0 3,0"],
  ["passes over the arrows without going through", "1.5,0.5 0.1,0.5 0.08,1.5 0.3,2.5", "1,0 0,0 0,1 0,2"],
  ["carries on beyond it", "1.5,0.5 -0.3,0.5 -1.4,0.6 -1.5,2.5", "1,0 0,0 3,0 2,0 2,1 2,2"],
  ["comes back with the finger, also in another row", "1.5,0.5 -0.3,0.5 -0.3,2.5 0.5,2.5", "1,0 0,0 0,1 0,2"],
  ["passes a warp while it slides along outside", "1.5,0.5 1.5,2.5 -0.2,2.5 -0.2,1.5", "1,0 1,1 1,2 0,2 0,1"],
  ["takes no warp when it jumps across the board", "1.5,0.5 0.5,0.5 0.5,1.5 3.5,1.5", "1,0 0,0 0,1 1,1 2,1 3,1"],
])("a drag %s", (_, points, move) => {
  const { drag, made } = open(WARPS);
  drag(points);
  expect(made()).toEqual([move]);
});

test("a drag from the far end of a warp continues the path that has reached it", () => {
  const { drag, session } = open(WARPS, "1,0 0,0");
  drag("3.5,1.5 3.5,2.5");
  drag("3.5,0.5 3.5,2.5 2.5,2.5");
  expect(session.game.moves).toEqual(["1,0 0,0 3,0 3,1 3,2 2,2"]);
});

test("an arrow key goes through a warp", () => {
  const { type, made } = open(WARPS);
  type("rr llldd");
  expect(made()).toEqual(["1,0 0,0 3,0 2,0 2,1 2,2"]);
});

const BRIDGE = ".B.\nA+A\n.B.\n";
const [ACROSS, DOWN] = ["0,1 1,1 2,1", "1,0 1,1 1,2"];

test("a finger that wobbles on a bridge goes straight over, and cuts no path below", () => {
  const { drag, shown } = open(BRIDGE, DOWN);
  drag("0.5,1.5 1.3,1.8 1.5,2.1 1.8,1.9 2.5,1.5");
  expect(shown()).toEqual([". B .", "A─╋─A", ". B ."]);
});

test("a path can cross itself on a bridge, and retreat into either lane", () => {
  const { drag, made } = open("...\nA+.\n.A.\n");
  drag("0.5,1.5 2.5,1.5 2.5,0.5 1.5,0.5 1.5,1.5");
  drag("1.5,1.5 1.5,2.5");
  drag("1.5,0.5 1.5,1.5 1.5,0.5 2.5,0.5 2.5,1.5 1.5,1.5");
  expect(made()).toEqual(["0,1 1,1 2,1 2,0 1,0 1,1 1,2", "0,1 1,1"]);
});

test("the first step from a bridge chooses between its two paths", () => {
  const { drag, shown } = open(BRIDGE, ACROSS, DOWN);
  drag("1.5,1.5 1.5,0.5");
  expect(shown()[1]).toBe("A─┿─A");
});

test("a drag stops at a wall and at a hole, and a key says why", () => {
  const grid = "A.#A\n.+..\nwalls: 0,0-0,1\n";
  const { drag, made } = open(grid);
  drag("0.5,0.5 0.5,1.5 0.5,0.5 3.5,0.5");
  expect(made()).toEqual(["0,0 1,0"]);
  expect([" d", " rr", " rdl"].map((keys) => open(grid).type(keys))).toEqual([
    "A path cannot go through a wall",
    "A path cannot enter a hole",
    "A path cannot turn on a bridge",
  ]);
});
