// Tests the optimiser and the review of a won game. Small levels are compared with exhaustive search, and the result
// must be valid wherever the budget ends.
import { expect, test } from "vitest";
import { play } from "../../../../test/helpers.ts";
import { Budget } from "../../../core/contract/budget.ts";
import { optimise, review } from "../../../core/tasks/tasks.ts";
import { unwrap } from "../../../core/util/result.ts";
import { sokoban } from "../index.ts";
import { byMoves, byPushes, cheapestSolution, depthFirstSolution } from "../testing.ts";
import { warehouseOf } from "../warehouse.ts";

const LEVELS = sokoban.packs[0].load().games.slice(1, 8);
const OPEN_ROOM = { rows: ["#@     #", "# $ #  #", "#  $  .#", "#     .#"] };

const shorten = async (level, moves, measure, allowance) =>
  unwrap(await optimise(sokoban, { level, moves: [...moves] }, new Budget(allowance), measure));

function lengthOf(level, solution) {
  const { pushes, moves } = play(sokoban, level, solution).seen;
  return { pushes, moves };
}

/**
 * Makes a level in which each crate has its own lane. The moves push each crate past its goal, and then back and up.
 */
function lanes(count) {
  const rows = ["@", ...Array(count).fill(["  .", " $    ", ""]).flat(), "######"];
  return { level: { rows }, moves: Array(count).fill("ddRRRurrdLLdlU").join("lld") };
}

test.each(LEVELS)("a wasteful solution of $title is cut to the fewest pushes or moves", async ({ level }) => {
  const start = warehouseOf(level.rows);
  const wasteful = depthFirstSolution(start);
  for (const [measure, cost] of Object.entries({ pushes: byPushes, moves: byMoves })) {
    const { moves, figures } = await shorten(level, wasteful, measure);
    const fewest = lengthOf(level, cheapestSolution(start, cost));
    expect(lengthOf(level, moves)).toEqual(fewest);
    expect(figures).toEqual([{ key: "pushes", label: "Pushes", value: fewest.pushes }]);
  }
});

test("wherever the work ends, the answer is a solution, no worse, and called optimal only if it is", async () => {
  const level = OPEN_ROOM;
  const start = warehouseOf(level.rows);
  const wasteful = depthFirstSolution(start);
  const fewest = lengthOf(level, cheapestSolution(start, byPushes)).pushes;
  const reached = [];
  for (let work = 1; work < 1e6; work *= 2) {
    const { moves, optimal } = await shorten(level, wasteful, "pushes", { work });
    reached.push(lengthOf(level, moves).pushes);
    if (optimal) expect(reached.at(-1)).toBe(fewest);
  }
  expect(reached).toEqual(reached.toSorted((a, b) => b - a));
  expect(reached[0]).toBeLessThanOrEqual(lengthOf(level, wasteful).pushes);
  expect([reached[0] > fewest, reached.at(-1)]).toEqual([true, fewest]);
});

test("the detours of eighty crates are all removed, within the work limit and with very little memory", async () => {
  const { level, moves } = lanes(80);
  expect(lengthOf(level, [...moves]).pushes).toBe(480);
  const budget = new Budget({ work: 400_000, bytes: 100_000 });
  const answer = unwrap(await optimise(sokoban, { level, moves: [...moves] }, budget));
  expect(lengthOf(level, answer.moves).pushes).toBe(160);
  expect(budget.work).toBeLessThan(405_000);
});

test("a level that starts solved keeps its pushes, and moves after a win are dropped", async () => {
  const solved = { rows: ["#     #", "#@*   #", "#######"] };
  expect((await shorten(solved, "RRurrdLL")).moves.join("")).toBe("RurrdL");
  expect((await shorten({ rows: ["#      #", "#@$.   #"] }, "rrurrdlu")).moves).toEqual(["R"]);
});

test("a review gives a shorter solution, or says that there is none", async () => {
  const level = { rows: ["#      #", "#@$.   #"] };
  const reviewOf = async (moves) => unwrap(await review(sokoban, { level, moves: [...moves] }, new Budget()));
  const walked = await reviewOf("udr");
  expect(walked).toMatchObject({ better: ["R"], summary: "It can be done in 1 move, with no more pushes." });
  expect(walked.figures.map(({ value }) => value)).toEqual([3, 1, 1, 1]);
  expect(await reviewOf("r")).toMatchObject({ better: undefined, summary: expect.stringMatching(/^Perfect/) });

  const found = unwrap(
    await review(sokoban, { level: OPEN_ROOM, moves: depthFirstSolution(warehouseOf(OPEN_ROOM.rows)) }, new Budget()),
  );
  expect(found.summary).toBe(
    `It can be done in ${lengthOf(OPEN_ROOM, found.better).pushes} pushes and ${found.better.length} moves.`,
  );
});
