// Tests the rules of Mines: opening, flags, chords, what the player can see, and how random layouts are placed.
import { expect, test } from "vitest";
import { play } from "../../../test/helpers.ts";
import { range } from "../../core/util/lists.ts";
import { mines } from "./index.ts";

const level = { width: 4, height: 3, mines: 2, layout: ["*...", "....", "*..."] };
const rowsAfter = (...moves) => mines.rules.board(play(mines, level, moves).seen).rows;
const pending = (seed, firstClick, size = { width: 5, height: 5, mines: 8 }) => ({
  ...size,
  pending: { seed, firstClick },
});

test("a zero opens its neighbours, also under a wrong flag, and a flagged cell cannot be opened directly", () => {
  expect(rowsAfter("flag 2,0", "open 3,2")).toEqual(["=1..", "=2..", "=1.."]);
  expect(rowsAfter("flag 0,0", "open 0,0")).toEqual(["F===", "====", "===="]);
});

test("a chord needs the right number of flags, and loses if one of them is wrong", () => {
  expect(rowsAfter("open 3,0", "chord 1,0")[1]).toBe("=2..");
  expect(play(mines, level, ["open 3,0", "flag 0,0", "chord 1,0"]).status).toBe("won");
  expect(rowsAfter("open 3,0", "flag 0,1", "chord 1,0")).toEqual(["X1..", "F2..", "*1.."]);
});

test("a wrong flag is revealed only after a loss", () => {
  const game = play(mines, level, ["flag 0,0", "flag 0,1"]);
  expect(game.seen.wrongFlags).toBeUndefined();
  game.play(["open 0,2"]);
  expect([...game.seen.wrongFlags]).toEqual([4]);
});

test("a click that changes nothing does not count as a move", () => {
  const game = play(mines, level, ["open 3,0"]);
  expect([game.play(["open 3,0", "flag 3,0", "chord 1,0"]).value, game.stepCount]).toEqual([[], 1]);
});

test("what is seen is the same for two layouts that look alike", () => {
  const seen = (layout) => play(mines, { width: 3, height: 1, mines: 1, layout }, ["open 1,0"]).seen;
  expect(seen(["*.."])).toEqual(seen(["..*"]));
});

test("the first click is safe, or opens an area", () => {
  for (const seed of range(100).map(String)) {
    expect(play(mines, pending(seed, "safe", { width: 5, height: 5, mines: 24 }), ["open 1,3"]).status).toBe("won");
    expect(play(mines, pending(seed, "opening"), ["open 1,3"]).seen.cells[16]).toBe(0);
  }
});

test("every other cell is as likely to hold a mine, even under neighbouring seeds", () => {
  const layouts = range(3000).map((seed) =>
    play(mines, pending(String(seed), "safe"), ["open 0,0"]).level.layout.join(""),
  );
  for (const cell of range(25).slice(1))
    expect(layouts.filter((layout) => layout[cell] === "*").length / 3000).toBeCloseTo(1 / 3, 1);
});

test("undo keeps the layout, and the record holds it instead of the seed", () => {
  const game = play(mines, pending("kept", "safe"));
  game.play(["flag 4,4"]);
  game.play(["open 0,0"]);
  const { layout } = game.level;
  game.seek(0);
  const mine = layout.join("").indexOf("*");
  game.play([`open ${mine % 5},${Math.floor(mine / 5)}`]);
  expect([game.status, game.record().level]).toEqual(["lost", { width: 5, height: 5, mines: 8, layout }]);
});

test("a stored seed always lays the same mines", () => {
  expect(play(mines, pending("fivefold", "safe"), ["open 0,0"]).level.layout).toMatchInlineSnapshot(`
    [
      "..**.",
      ".*...",
      "....*",
      ".**.*",
      "..*..",
    ]
  `);
});

test("the largest board opens in one click without running out of stack", () => {
  expect(play(mines, pending("", "safe", { width: 255, height: 255, mines: 0 }), ["open 9,9"]).status).toBe("won");
});

test("a view without a layout takes flags but cannot be opened", () => {
  const game = play(mines, { width: 3, height: 1, mines: 1, view: ["=1="] }, ["flag 0,0"]);
  expect(game.play(["open 2,0"]).problem.cause).toMatch(/without a layout/);
});
