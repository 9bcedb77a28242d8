// Tests Sokoban's generator, its measure of difficulty and the pack "A hundred rooms". Numbers of pushes are compared
// with exhaustive search.
import { expect, test } from "vitest";
import { play } from "../../../../test/helpers.ts";
import { Budget } from "../../../core/contract/budget.ts";
import { GRADES } from "../../../core/contract/menu.ts";
import { generate } from "../../../core/tasks/tasks.ts";
import { count, range } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { sokoban } from "../index.ts";
import { byPushes, cheapestSolution } from "../testing.ts";
import { isPush, warehouseOf } from "../warehouse.ts";
import { DifficultyModel } from "./difficulty-model.ts";
import { GRADE_THRESHOLDS } from "./grades.ts";
import { identityOf } from "./identity.ts";
import { RetrogradeTable } from "./retrograde-table.ts";

const TINY = sokoban.menu.presets.Tiny;

const identity = (rows) => identityOf(warehouseOf(rows));

/** Rates a level with the generator's model. Returns undefined if the level cannot be won. */
function measure({ rows }) {
  const { width, height, inside, goals, crates, worker } = warehouseOf(rows);
  const room = { width, height, floor: inside, goals: range(goals.length).filter((cell) => goals[cell]) };
  const table = new RetrogradeTable(20_000, room.goals.length);
  const model = new DifficultyModel(table);
  table.build(room);
  model.compute();
  const isStart = (position) =>
    table.cells.every((cell, square) => table.hasCrate(position, square) === (crates[cell] === 1)) &&
    table.reaches(position, table.cells.indexOf(worker));
  const start = range(table.size).findLast(isStart);
  if (start === undefined) return undefined;
  return { pushes: table.pushes[start], trips: model.trips[start], difficulty: Math.round(model.difficulty(start)) };
}

test.each(GRADES)("a level that is %s has the size, and needs the pushes, that it should", async (grade) => {
  const made = unwrap(await generate(sokoban, { ...TINY, grade }, "one"));
  const fewest = count(cheapestSolution(warehouseOf(made.level.rows), byPushes), isPush);
  expect([made.grade, sokoban.menu.settingsOf(made.level)]).toEqual([grade, TINY]);
  expect(fewest).toBeGreaterThanOrEqual({ easy: 8, medium: 12, hard: 20 }[grade]);
  expect(play(sokoban, made.level, made.solution).seen.pushes).toBe(fewest);
  expect(made.figures.find(({ key }) => key === "pushes").value).toBe(fewest);
  expect([sokoban.rules.check(made.level).value, sokoban.rules.warnings(made.level)]).toEqual([made.level, []]);
});

test("a seed repeats its level, and gives none rather than another when time runs out", async () => {
  const values = { ...TINY, crates: 2, grade: "easy" };
  const first = await generate(sokoban, values, "one");
  expect(await generate(sokoban, values, "one")).toEqual(first);
  expect(unwrap(await generate(sokoban, values, "two")).identity).not.toBe(first.value.identity);
  expect((await generate(sokoban, values, "one", new Budget({ work: 100_000 }))).problem.cause).toMatch(/time ran out/);
});

test("settings that cannot be met are refused", async () => {
  const refusal = async (values) => (await generate(sokoban, values, "one")).problem.cause;
  expect(await refusal({ width: 5, height: 5, crates: 4 })).toBe(
    "a level of 5x5 with 4 crates has no room to push them about",
  );
  expect(await refusal({ width: 5, height: 5, grade: "easy" })).toMatch(/^no easy level of 5x5 with 3 crates has room/);
  expect(await refusal({ width: 6, height: 6, crates: 2, grade: "hard" })).toMatch(/^no hard level of 6x6 .* larger/);
  expect(await refusal({ crates: 40 })).toBe("crates must be from 1 to 8, not 40");
});

test("mirrored and rotated copies have the same identity, and different levels do not", () => {
  const rows = ["#####", "#@  #", "# $ #", "## .#", "#####"];
  const mirrored = rows.map((row) => [...row].reverse().join(""));
  const turned = range(5).map((x) => mirrored.map((row) => row[x]).join(""));
  const workerMoved = ["", " #####", " #  @#", " # $ #", " ## .#", "  ####"];
  expect(new Set([rows, mirrored, turned, rows.toReversed(), workerMoved].map(identity)).size).toBe(1);
  expect(new Set([rows, rows.with(3, "##. #"), ["#@$ .#"], ["# $@.#"]].map(identity)).size).toBe(4);
});

test("the difficulty model counts pushes and trips", () => {
  expect(measure({ rows: ["########", "#@$   .#", "########"] })).toEqual({ pushes: 4, trips: 1, difficulty: 0 });
  expect(measure({ rows: ["######", "#$@ .#", "######"] })).toBeUndefined();
  // The crate on the goal moves on, and the other takes its place.
  const { pushes, trips } = measure({ rows: ["########", "#      #", "#@$ * .#", "########"] });
  expect([pushes, trips]).toEqual([4, 2]);
});

test("the hundred rooms all differ, can be won, and rise in difficulty", () => {
  const levels = sokoban.packs[1].load().games.map(({ level }) => level);
  expect(new Set(levels.map(({ rows }) => identity(rows))).size).toBe(100);
  for (const level of levels)
    expect([sokoban.rules.check(level).value, sokoban.rules.warnings(level)]).toEqual([level, []]);
  const measures = levels.map(measure);
  const difficulties = measures.map(({ difficulty }) => difficulty);
  expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
  expect(difficulties[0]).toBeGreaterThanOrEqual(GRADE_THRESHOLDS.easy.difficulty);
  for (const { difficulty, pushes } of measures)
    expect(pushes).toBeGreaterThanOrEqual(difficulty >= GRADE_THRESHOLDS.hard.difficulty ? 20 : 8);
  for (const index of [0, 9, 19, 29])
    expect(count(cheapestSolution(warehouseOf(levels[index].rows), byPushes), isPush)).toBe(measures[index].pushes);
});
