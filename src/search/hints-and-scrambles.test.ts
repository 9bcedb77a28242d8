// Tests the shared hints, reviews and scrambles through the two puzzles that use them, Hexagons and Masterball.
import { describe, expect, test } from "vitest";
import { play, puzzles } from "../../test/helpers.ts";
import { HELP } from "../core/game/record.ts";
import { range } from "../core/util/lists.ts";
import { analyse, Budget, generate, hint, review, solve, unwrap } from "../index.ts";

const [hexagons, masterball] = ["hexagons", "masterball"].map((id) => puzzles.find((puzzle) => puzzle.id === id));
const made = async (puzzle, values, seed = "coaching") => unwrap(await generate(puzzle, values, seed));
const ask = async (puzzle, game, plan, keepsPlan) =>
  unwrap(await hint(puzzle, game.record(), new Budget(), plan, keepsPlan, { shortest: true }));
const toGo = ({ reason }) => Number(/([\d,]+) moves to go/.exec(reason)?.[1].replace(",", "") ?? 1);

describe.each([
  [hexagons, { sizeX: 3, sizeY: 2, corners: true }, [..."012345"]],
  [hexagons, { sizeX: 2, sizeY: 6, corners: true }, [..."012345"]],
  [masterball, { wedges: 4, rings: 3, orient: true }, ["0 1 13 0", "0 0 23 0"]],
])("$id", (puzzle, values, detours) => {
  test("hints follow one plan, return to it after undo, and make a new plan after a detour", async () => {
    const game = play(puzzle, (await made(puzzle, values)).level);
    let last = await ask(puzzle, game, undefined, true);
    const step = async (expected) => {
      last = structuredClone(await ask(puzzle, game, last.plan));
      expect([last.moves.length, toGo(last)]).toEqual([1, expected ?? toGo(last)]);
      unwrap(game.play(last.moves));
    };
    const length = toGo(last);
    for (const done of range(4)) await step(length - done);
    game.seek(2);
    await step(length - 2);
    const next = (await ask(puzzle, game, last.plan)).moves[0];
    for (const move of detours) if (move !== next) game.play([move]);
    await step();
    // To save time, the middle of a long plan is played without asking for hints.
    if (toGo(last) > 60) unwrap(game.play(last.plan.moves.slice(1 - toGo(last), -5)));
    for (let left = toGo(await ask(puzzle, game, last.plan)); left > 0; left--) await step(left);
    expect(game.status).toBe("won");
  });
});

test.each([
  [hexagons, { sizeX: 2, sizeY: 2, corners: false }],
  [hexagons, { sizeX: 6, sizeY: 6, corners: true, grade: "easy" }],
  [masterball, { wedges: 6, rings: 2, orient: false }],
])("hints that are requested without a plan still lead to a win ($id)", async (puzzle, values) => {
  const game = play(puzzle, (await made(puzzle, values)).level);
  for (let left = toGo(await ask(puzzle, game)); left > 0; left--) unwrap(game.play((await ask(puzzle, game)).moves));
  expect(game.status).toBe("won");
});

test("the progress that a hint predicts happens after that many moves", async () => {
  const board = play(hexagons, (await made(hexagons, { sizeX: 3, sizeY: 2 })).level);
  const slide = await ask(hexagons, board, undefined, true);
  const [, moves, tile] = /in (\d+) moves, tile (\d+) is home for good/.exec(slide.reason).map(Number);
  const isHome = slide.plan.moves.map((move) => unwrap(board.play([move])) && board.seen.tiles[tile - 1] === tile);
  expect(isHome.lastIndexOf(false) + 2).toBe(moves);

  const ball = play(masterball, (await made(masterball, { wedges: 6, rings: 2 })).level);
  const twist = await ask(masterball, ball, undefined, true);
  const [, wait = "1", then, now] = /(?:in (\d+) moves,|then) (\d+) of the 12 pieces are home, up from (\d+)/.exec(
    twist.reason,
  );
  const atHome = async () => String(unwrap(await analyse(masterball, ball.record(), new Budget())).overlay.length);
  expect(await atHome()).toBe(now);
  unwrap(ball.play(twist.plan.moves.slice(0, Number(wait))));
  expect(await atHome()).toBe(then);
});

test("a review compares the player's counted moves with the solver's", async () => {
  const { level } = await made(masterball, { wedges: 4, rings: 2 });
  const { moves } = unwrap(await solve(masterball, { level }, new Budget()));
  const reviewOf = async (played) => unwrap(await review(masterball, { level, moves: played }, new Budget()));
  const idle = await reviewOf(["0 0 13 1", "0 0 23 0", "0 1 23 0", ...moves]);
  expect(idle.figures.map(({ value }) => value)).toEqual([moves.length + 2, moves.length]);
  expect([idle.better, idle.summary]).toEqual([moves, "The shortest solution saves 2 moves."]);
  expect(await reviewOf(moves)).toMatchObject({ better: undefined, summary: "No solution is shorter than yours." });
  const watched = unwrap(await review(masterball, { level, moves, help: [HELP.solver] }, new Budget()));
  expect([watched.summary, watched.figures[0].label]).toEqual(["No solution is shorter.", "Moves played"]);
});

test("easier grades are nearer to solved, and never solved, down to the smallest sizes", async () => {
  for (const [puzzle, values] of [
    [hexagons, { sizeX: 3, sizeY: 2 }],
    [masterball, { wedges: 6, rings: 2, orient: true }],
  ]) {
    const totals = { easy: 0, medium: 0, hard: 0 };
    for (const grade of Object.keys(totals)) {
      for (const seed of "abc")
        totals[grade] += unwrap(
          await solve(puzzle, await made(puzzle, { ...values, grade }, seed), new Budget()),
        ).moves.length;
    }
    expect([1.4 * totals.easy < totals.medium, 1.4 * totals.medium < totals.hard]).toEqual([true, true]);
  }
  const smallest = [
    [hexagons, { sizeX: 1, sizeY: 2 }],
    [hexagons, { sizeX: 2, sizeY: 1, corners: false }],
    [masterball, { wedges: 2, rings: 2 }],
    [masterball, { wedges: 2, rings: 1, orient: true }],
  ];
  for (const [puzzle, values] of smallest) {
    for (const grade of ["easy", "medium", "hard"])
      expect(play(puzzle, (await made(puzzle, { ...values, grade })).level).status).toBe("playing");
  }
  expect((await generate(hexagons, { sizeY: 1, grade: "easy" }, "no")).problem.cause).toMatch(/cannot be scrambled/);
  expect((await generate(masterball, { rings: 1, grade: "easy" }, "no")).problem.cause).toMatch(/always solved/);
});
