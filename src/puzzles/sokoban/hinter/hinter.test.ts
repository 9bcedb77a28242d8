// Tests Sokoban's hints and analysis: following one plan, the wording, lost positions and the marks on the board.
import { expect, test } from "vitest";
import { play } from "../../../../test/helpers.ts";
import { Budget } from "../../../core/contract/budget.ts";
import { analyse, detectDeadEnd, hint } from "../../../core/tasks/tasks.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { unwrap } from "../../../core/util/result.ts";
import { deadEndDetector } from "../dead-end-detector.ts";
import { cratesAtFault } from "../deadlocks/crates-at-fault.ts";
import { findDeadlock } from "../deadlocks/index.ts";
import { sokoban } from "../index.ts";
import { reachableSquares } from "../quick-analysis.ts";
import { walkTo } from "../routes.ts";
import { byPushes, cheapestSolution } from "../testing.ts";
import { isPush, rowsOfWarehouse, warehouseOf } from "../warehouse.ts";
import { tripsOf, withJoinedTrips } from "./trips.ts";

const LEVELS = sokoban.packs[0].load().games;
const OPEN_ROOM = { rows: ["@       ", "  $     ", "      . ", " $      ", "      . "] };

const ask = async (level, moves, plan, allowance) =>
  unwrap(await hint(sokoban, { level, moves }, new Budget(allowance), structuredClone(plan)));
const placesOf = (overlay, wanted) => overlay.filter(({ kind }) => kind === wanted).map(({ x, y }) => `${x},${y}`);

test.each(LEVELS)("hints win $title with one plan, despite walks and half-made trips", async ({ level }) => {
  const random = seededRandom("strolls");
  const { plan } = await ask(level, []);
  const moves = [];
  while (play(sokoban, level, moves).status === "playing") {
    const { seen } = play(sokoban, level, moves);
    moves.push(...walkTo(seen, random.pick(reachableSquares(seen))));
    // With no work to spend, only the plan can give the answer.
    const given = await ask(level, moves, plan, { work: 0 });
    expect([given.certain, given.plan]).toEqual([true, plan]);
    moves.push(...given.moves.slice(0, 1 + Math.max(given.moves.findIndex(isPush), random.below(given.moves.length))));
  }
  expect(moves.filter(isPush)).toEqual(plan.moves.filter(isPush));
});

test("a hint is one crate's whole trip, in words, moves and marks", async () => {
  const level = { rows: ["#######", "####  #", "#@$   #", "#####.#", "    ###"] };
  const { moves, reason, overlay } = await ask(level, []);
  expect(moves.join("")).toBe("RRRurD");
  expect(reason).toBe("Push the crate at 2,2 to the goal at 5,3. That wins.");
  expect(sokoban.view.text(warehouseOf(level.rows), overlay).slice(2, 4)).toEqual(["##@@$>>>>>vv##", "##########[]##"]);
});

test("a hint says whether the crate stays or moves again later", async () => {
  const stays = { rows: ["#@$ .#", "## $.#"] };
  expect((await ask(stays, [])).reason).toMatch(
    / right \d squares?, onto the goal\. That opens the way to 2,1, .* It can stay there\. Then \d push/,
  );
  // The first crate has to pass its goal, as the second is pushed from there.
  const waits = { rows: ["####   #", "#@$.   #", "###$####", "###.####"] };
  expect((await ask(waits, [])).reason).toMatch(
    /^Push the crate at 2,1 right [23] squares\. That opens the way to 3,1, from where the crate at 3,2 is pushed\. It moves on later\./,
  );
});

test("a crate that is pushed off the plan is led back to it, with no new search", async () => {
  const { plan } = await ask(OPEN_ROOM, []);
  const moves = [..."ddddrU"];
  // With no memory a search finds nothing, so only the plan can give the answer.
  const [afresh, given] = await Promise.all([undefined, plan].map((kept) => ask(OPEN_ROOM, moves, kept, { bytes: 0 })));
  expect([afresh.certain, given.plan.from.pushes]).toEqual([false, 1]);
  expect(play(sokoban, OPEN_ROOM, [...moves, ...given.plan.moves]).seen).toMatchObject({ emptyGoals: 0, pushes: 13 });
});

test("a hint says when the level is lost, and when it merely found nothing", async () => {
  const lost = await ask(OPEN_ROOM, [..."ddrrU"]);
  expect(lost).toMatchObject({ moves: [], certain: true, reason: expect.stringMatching(/2,0 .*undo/) });
  expect(placesOf(lost.overlay, "stuck")).toEqual(["2,0"]);
  expect(await ask(LEVELS[9].level, [], undefined, { work: 1 })).toMatchObject({ moves: [], certain: false });
});

test("the crates at fault are those without which the rest could be placed", () => {
  // The two crates in the passage can only be pushed into each other.
  const warehouse = warehouseOf(["##########", "#   ######", "# $@ $ $.#", "#.. ######", "##########"]);
  expect(cratesAtFault(warehouse, new Budget())).toEqual([25, 27]);
});

test("after random pushes, alarms and hints agree with exhaustive search", async () => {
  const random = seededRandom("blunders");
  const verdicts = new Set();
  for (let round = 0; round < 30; round++) {
    let seen = warehouseOf(random.pick(LEVELS.slice(2, 7)).level.rows);
    while (seen.pushes === 0 || random.below(12)) seen = sokoban.rules.play(seen, [random.pick("lurd")]).value ?? seen;
    if (seen.emptyGoals === 0) continue;
    const isWinnable = cheapestSolution(seen, byPushes) !== undefined;
    const given = await ask({ rows: rowsOfWarehouse(seen) }, []);
    expect([given.certain, given.moves.length > 0]).toEqual([true, isWinnable]);
    expect(placesOf(given.overlay, "stuck").length > 0).toBe(!isWinnable);
    expect(deadEndDetector(seen, new Budget()) === undefined).toBe(isWinnable);
    verdicts.add(isWinnable);
  }
  expect(verdicts.size).toBe(2);
});

test.each([
  ["#$ @#|#  .#", "The crate at 1,0 can never reach a goal from there.", ["1,0"]],
  ["  $$ ..|   @   ", "The crates at 2,0 and 3,0 hold each other fast, and not all are on goals.", ["2,0", "3,0"]],
  [" $ $ .|      | @  . ", "The crates at 1,0 and 3,0 cannot each reach a goal of their own.", ["1,0", "3,0"]],
])("the analyst explains the deadlock of %s", async (board, summary, crates) => {
  const report = unwrap(await analyse(sokoban, { level: { rows: board.split("|") } }, new Budget()));
  expect([report.summary, placesOf(report.overlay, "stuck")]).toEqual([summary, crates]);
  expect(report.figures.map(({ key }) => key)).toEqual(["reach", "crates", "goals", "deadlocked", "winnable"]);
  expect(report.figures[3].value).toBe(true);
});

test("the analyst shows dead squares beside reach, and W shows reach alone", async () => {
  const level = { rows: ["#  @$ . #"] };
  const seen = warehouseOf(level.rows);
  const { overlay } = unwrap(await analyse(sokoban, { level }, new Budget()));
  expect(sokoban.view.text(seen, overlay)).toEqual(["##:x::@@!!  .. x##"]);
  const { report } = sokoban.input.actions.find(({ keys }) => keys.includes("w")).run({ seen });
  expect(sokoban.view.text(seen, report.overlay)).toEqual(["##::::@@!!  ..  ##"]);
});

test("a push that no deadlock test sees through is found by the alarm, the analysis and the hint alike", async () => {
  const game = { level: LEVELS[5].level, moves: ["r", "d"] };
  const { seen } = play(sokoban, game.level, game.moves);
  expect(findDeadlock(seen, new Budget())).toBeUndefined();
  const alarm = unwrap(await detectDeadEnd(sokoban, game, new Budget()));
  const report = unwrap(await analyse(sokoban, game, new Budget()));
  expect([alarm.safeMoves, report.fields.winnable, report.summary]).toEqual([1, false, alarm.reason]);
  expect((await ask(game.level, game.moves)).reason).toContain(alarm.reason);
});

test("the analysis calls a position winnable only if it has found a solution", async () => {
  const verdict = async (work) => unwrap(await analyse(sokoban, LEVELS[9], new Budget({ work }))).figures.at(-1).value;
  expect([await verdict(2e6), await verdict(0)]).toEqual([true, "not known"]);
});

test.each([
  ["########|#..  $ #|#### $@#|####   #|########", "That goal comes first, because a crate on 2,1 would cut it off."],
  ["########|####   #|#.@$   #|####   #|########", "It goes by way of 5,2, where the worker can get round it."],
])("a hint for %s says what the push is for", async (board, purpose) => {
  expect((await ask({ rows: board.split("|") }, [])).reason).toContain(purpose);
});

test("a crate is not left half-way for no reason", () => {
  const start = warehouseOf(["@$  .", " $  ."]);
  const joined = withJoinedTrips(start, [..."RldRuRRlldRR"]);
  expect(tripsOf(start, joined).map(({ route }) => route.length - 1)).toEqual([3, 3]);
  expect(sokoban.rules.play(start, joined).value.emptyGoals).toBe(0);
});
