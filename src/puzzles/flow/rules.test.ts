// Tests Flow's rules: how strokes draw and cut paths, which strokes are illegal, and when a game is won.
import { expect, test } from "vitest";
import { gameIn, play } from "../../../test/helpers.ts";
import { flow } from "./index.ts";
import { bruteForceSolutions } from "./testing.ts";

const CROSSING = "A.B\n...\nB.A\n";

function after(text, ...moves) {
  const game = gameIn(text);
  const made = game.play(moves);
  return made.ok ? flow.rules.board(game.seen).paths.map((path) => path.join(" ")) : made.problem.cause;
}

test("a stroke from an endpoint starts afresh, and one from a path goes on from there", () => {
  expect(after(CROSSING, "0,0 1,0 1,1", "2,2 2,1")[0]).toBe("2,2 2,1");
  expect(after(CROSSING, "0,0 1,0 1,1 2,1", "1,1 1,2")[0]).toBe("0,0 1,0 1,1 1,2");
  expect(after(CROSSING, "0,0 1,0", "0,0")[0]).toBe("");
  expect(after(CROSSING, " 0,0 \t01,0 ")[0]).toBe("0,0 1,0");
});

test("running over a path cuts it, unless the stroke retreats", () => {
  expect(after(CROSSING, "0,0 1,0 1,1 1,2 2,2", "0,2 0,1 1,1")).toEqual(["0,0 1,0", "0,2 0,1 1,1"]);
  expect(after(CROSSING, "0,0 1,0 1,1 1,2 2,2", "0,2 0,1 1,1 0,1")).toEqual(["0,0 1,0 1,1 1,2 2,2", "0,2 0,1"]);
});

test.each([
  ["1,1 1,0", "a stroke starts on an endpoint or a path, and 1,1 is empty"],
  ["0,0 1,1", "1,1 is not beside 0,0"],
  ["2,0 0,1", "0,1 is not beside 2,0"],
  ["0,0 1,0 2,0", "2,0 is an endpoint of B"],
  ["0,0 1,0 1,1 2,1 2,2 1,2", "the path of A ends at 2,2"],
  ["0,0 3,0", '"3,0" is no cell of this board'],
  ["0,0 0,3", '"0,3" is no cell of this board'],
  ["0,0 1,0,0", '"1,0,0" is no cell of this board'],
  ["0,0 1,", '"1," is no cell of this board'],
  ["", '"" is no cell of this board'],
])("%s is illegal", (move, cause) => {
  expect(after(CROSSING, move)).toBe(cause);
});

test("joined pairs do not win until the board is full, and a path may run beside itself", () => {
  const game = gameIn("AA..\n....\n");
  game.play(["0,0 1,0"]);
  expect([game.status, flow.view.advice(game.seen)]).toEqual(["playing", expect.stringContaining("6 cells left")]);
  game.play(["0,0 0,1 1,1 2,1 3,1 3,0 2,0 1,0"]);
  expect(game.status).toBe("won");
  expect(flow.view.text(game.seen)).toEqual(["A A───┐", "└─────┘"]);
});

test.each(flow.packs[0].load().games)("level %$ of the first pack has one solution, which wins", ({ level }) => {
  const found = [...bruteForceSolutions(level)];
  expect(found).toHaveLength(1);
  const strokes = found[0].map((path) =>
    path.map((cell) => `${cell % level.width},${Math.floor(cell / level.width)}`).join(" "),
  );
  expect(play(flow, level, strokes).status).toBe("won");
});
