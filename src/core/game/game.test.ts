// Tests of `Game`: undo steps, illegal moves, the end of a game, checkpoints, limits and bad records.
import { expect, test } from "vitest";
import { errorIn, play } from "../../../test/helpers.ts";
import { masterball, solved } from "../../puzzles/masterball/index.ts";
import { sokoban } from "../../puzzles/sokoban/index.ts";
import { LIMITS } from "../util/limits.ts";
import { Game } from "./game.ts";

const level = { rows: ["#######", "#@ $ .#", "#######"] };
const pacing = (count) => Array.from({ length: count }, (_, index) => "rl"[index % 2]);

test("moves made together are one undo step, and a new move discards the undone moves", () => {
  const game = play(sokoban, level);
  game.play(["r", "R"]);
  game.play(["l"]);
  game.undo();
  expect(game.record()).toMatchObject({ moves: ["r", "R"], redo: ["l"], steps: [2, 1] });
  game.undo();
  game.play(["r"]);
  expect(game.record()).toMatchObject({ moves: ["r"], redo: [], steps: undefined });
});

test("if one move is illegal, none of the moves is made", () => {
  const game = play(sokoban, level);
  expect(game.play(["r", "u"]).problem.cause).toBe("blocked: the worker cannot go up");
  expect(game.stepCount).toBe(0);
});

test("play stops at the win, but a file's moves may pass through it", () => {
  const game = play(sokoban, level);
  expect(game.play([..."rRRl"]).value).toEqual([..."rRR"]);
  expect(game.play(["l"]).problem.cause).toBe("the game is over");
  expect(play(sokoban, level, [..."rRRl"]).moveCount).toBe(4);
});

test("a solved ball allows moves of the whole ball, and in practice mode any move", () => {
  const ball = solved({ wedges: 4, rings: 2, orient: true });
  expect(play(masterball, ball).play(["0 0 13 1"]).ok).toBe(true);
  expect(play(masterball, ball).play(["0 0 13 0"]).ok).toBe(false);
  expect(Game.from(masterball, { level: ball, help: ["practice"] }).value.play(["0 0 13 0"]).ok).toBe(true);
});

test("seeking and branching are right on both sides of a checkpoint", () => {
  const game = play(sokoban, level, pacing(3000));
  for (const step of [2049, 2048, 1023, 1024, 1025]) {
    game.seek(step);
    expect([game.moveCount, game.state.worker]).toEqual([step, 8 + (step % 2)]);
  }
  game.play(["R", ...pacing(2001).slice(1)]);
  game.play(["l"]);
  game.undo();
  expect([game.moveCount, game.state.pushes]).toEqual([3026, 1]);
});

test("a game holds a million moves and no more", () => {
  const game = play(sokoban, level, pacing(LIMITS.moves));
  expect(game.play(["r"]).problem.cause).toBe("a game holds at most 1,000,000 moves");
  expect(Game.from(sokoban, { level, moves: pacing(LIMITS.moves + 1) }).problem.cause).toMatch(
    /1,000,000, not 1000001/,
  );
});

test.each([
  [{ fivefold: 3, level: 7 }, "the record is of version 3, which needs a newer Fivefold"],
  [{ puzzle: "chess" }, 'the record is of the puzzle "chess"'],
  [{ moves: ["r", "d"] }, "move 2: blocked: the worker cannot go down"],
  [{ moves: "r" }, "the record's moves is missing or not of type array"],
  [{ moves: ["r"], redo: ["l"], steps: [2] }, "the undo steps do not add up to the moves"],
  [{ level: {} }, "the level's rows is missing or not of type array"],
])("a record with %j is refused", (change, cause) => {
  expect(errorIn(JSON.stringify({ fivefold: 1, puzzle: "sokoban", level, ...change }))).toContain(cause);
});
