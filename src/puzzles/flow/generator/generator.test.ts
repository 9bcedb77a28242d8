// Tests that generated levels and the levels of the packs have exactly one solution, the right grade and no duplicates.
import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { GRADES } from "../../../core/contract/menu.ts";
import { generate } from "../../../core/tasks/tasks.ts";
import { range } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { boardOf } from "../board.ts";
import { flow } from "../index.ts";
import { LEVELS } from "../packs/levels.ts";
import { FrontierSearch } from "../solver/backtracking/frontier-search.ts";
import { GAME_RULES } from "../solver/model/pieces.ts";
import { findSolutions } from "../solver/portfolio.ts";
import { countSolutions } from "../testing.ts";
import { rateBoard, TECHNIQUES } from "./grade.ts";
import { identityOf } from "./identity.ts";

const made = async (values, seed) => unwrap(await generate(flow, values, seed));
const shipped = flow.packs.slice(1).map((pack) => pack.load().games.map(({ level }) => level));

test.each(GRADES)("small %s levels have one solution by brute force", async (grade) => {
  for (const seed of range(4)) {
    const generated = await made({ width: 6, height: 5 + (seed % 2), grade }, String(seed));
    expect([countSolutions(generated.level), generated.grade]).toEqual([1, grade]);
  }
});

test.each([
  [5, 20],
  [20, 6],
  [9, 9],
])(
  "a %ix%i level has one solution by the complete frontier search, and no path under three cells",
  async (width, height) => {
    const { level, solution } = await made({ width, height }, "shapes");
    const search = new FrontierSearch(boardOf(level), GAME_RULES, 1e8);
    expect([level.width, level.height]).toEqual([width, height]);
    expect([typeof search.next(new Budget()), search.next(new Budget())]).toEqual(["object", "exhausted"]);
    expect(Math.min(...solution.map((stroke) => stroke.split(" ").length))).toBeGreaterThan(2);
  },
);

test("a seed always gives the same level, whatever memory is allowed", async () => {
  const values = { width: 11, height: 10 };
  expect(unwrap(await generate(flow, values, "a", new Budget({ bytes: 1000 })))).toEqual(await made(values, "a"));
  expect((await made(values, "b")).level).not.toEqual((await made(values, "a")).level);
});

test("a level has the same identity when it is mirrored or turned", async () => {
  const { level, identity } = await made({ width: 7, height: 5 }, "twins");
  const moved = (size, move) => boardOf({ ...size, pairs: level.pairs.map((pair) => pair.map(move)).reverse() });
  expect(identityOf(moved(level, ([x, y]) => [6 - x, y]))).toBe(identity);
  expect(identityOf(moved({ width: 5, height: 7 }, ([x, y]) => [4 - y, x]))).toBe(identity);
  expect(identityOf(moved({ width: 8, height: 5 }, (end) => end))).not.toBe(identity);
});

test("the packs are the 300 levels of levels.ts, which all differ", () => {
  expect(flow.formats[0].write({ games: shipped.flat().map((level) => ({ level })) })).toBe(LEVELS);
  expect(new Set(shipped.flat().map((level) => identityOf(boardOf(level)))).size).toBe(300);
});

test("every shipped level has one solution, and they rise in size and then in technique", () => {
  const ranks = shipped.flat().map((level) => {
    const { solutions, isExhaustive } = findSolutions(boardOf(level), 2, new Budget());
    expect([solutions.length, isExhaustive]).toEqual([1, true]);
    return 10 * level.width + TECHNIQUES.indexOf(rateBoard(boardOf(level), new Budget()).technique);
  });
  expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
  expect([ranks[0], Math.floor(ranks[299] / 10)]).toEqual([50, 15]);
});
