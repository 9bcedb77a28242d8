// Tests the solver against exhaustive search on small random levels. It also tests each FESS strategy alone, and what
// happens when work or memory runs out.
import { expect, test } from "vitest";
import { Budget, MEGABYTE } from "../../../core/contract/budget.ts";
import { solve } from "../../../core/tasks/tasks.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { findDeadlock } from "../deadlocks/index.ts";
import { sokoban } from "../index.ts";
import { cheapestSolution } from "../testing.ts";
import { isPush, warehouseOf } from "../warehouse.ts";
import { searchFromBothEnds } from "./bidirectional/search.ts";
import { Floor, movesForPushes } from "./board/floor.ts";
import { PULL, PUSH } from "./board/hauls.ts";
import { SearchContext } from "./context.ts";
import { FEATURE_ORDERS } from "./fess/features.ts";
import { approachGoals, followPackingOrder, restartWithRandomPlans, spreadAndConnect } from "./fess/strategies.ts";
import { rawSolver } from "./raw-solver.ts";
import { runSearches } from "./scheduler.ts";
import { VisitedEntries } from "./transposition-table.ts";

function randomLevels(seed, total) {
  const random = seededRandom(seed);
  const levels = [];
  while (levels.length < total) {
    const [width, height, crates] = [4 + random.below(3), 4 + random.below(2), 1 + random.below(3)];
    const squares = [...Array(width * height).keys()];
    const marks = squares.map(() => (random.below(7) ? " " : "#"));
    const isInner = (square) => square > width && square < width * (height - 1) && (square + 1) % width > 1;
    const [worker, ...others] = random.shuffled(squares);
    marks[worker] = "@";
    for (const square of others.filter((square) => isInner(square) || !random.below(6)).slice(0, crates))
      marks[square] = "$";
    for (const square of random.shuffled(squares).slice(0, crates))
      marks[square] = { $: "*", "@": "+" }[marks[square]] ?? ".";
    const level = sokoban.rules.check({ rows: marks.join("").match(new RegExp(`.{${width}}`, "g")) });
    if (level.ok) levels.push(level.value);
  }
  return levels;
}

test("verdicts, fewest pushes and deadlocks agree with exhaustive search", async () => {
  let solvable = 0;
  for (const level of randomLevels("verdicts", Number(process.env.RUNS ?? 250))) {
    const pushes = cheapestSolution(warehouseOf(level.rows), (state) => state.pushes)?.filter(isPush).length;
    const { value } = await solve(sokoban, { level }, new Budget(), { optimal: true });
    const name = level.rows.join("|");
    expect([value.status, value.figures?.[0].value], name).toEqual([pushes ? "solved" : "unsolvable", pushes]);
    if (!pushes) continue;
    solvable++;
    expect([value.optimal, findDeadlock(warehouseOf(level.rows), new Budget())], name).toEqual([true, undefined]);
  }
  expect(solvable).toBeGreaterThan(30);
});

const ROOMS = sokoban.packs[1].load().games.map(({ level }) => level.rows);

const wins = (rows, moves) => sokoban.rules.status(sokoban.rules.play(warehouseOf(rows), moves).value) === "won";

test("the bidirectional search alone agrees with exhaustive search, and solves hard small levels", () => {
  const outcomes = new Set();
  const small = randomLevels("both ends", Number(process.env.RUNS ?? 400)).map(({ rows }) => rows);
  for (const rows of [...small, ...ROOMS.slice(-20)]) {
    const context = new SearchContext(new Floor(warehouseOf(rows)), new Budget());
    const { floor, transpositions } = context;
    if (context.startsSolved || floor.crates.length !== floor.goals.length) continue;
    const isSolvable = ROOMS.includes(rows) || cheapestSolution(warehouseOf(rows), ({ pushes }) => pushes);
    const outcome = runSearches(context, [{ search: searchFromBothEnds(context), share: 1 }]);
    expect(outcome, rows.join("|")).toBe(isSolvable ? "solved" : "exhausted");
    if (isSolvable) expect(wins(rows, movesForPushes(floor, transpositions.solution))).toBe(true);
    outcomes.add(outcome);
  }
  expect(outcomes.size).toBe(2);
});

/** Puts rooms side by side, joined by a passage along the top, so that their numbers of positions multiply. */
function sideBySide(rooms) {
  const rows = Array.from({ length: Math.max(...rooms.map((room) => room.length)) }, (_, y) =>
    rooms.map((room) => (room[y] ?? "").padEnd(room[0].length, "#")).join(""),
  );
  return ["@".padEnd(rows[0].length), ...rows];
}

const GOAL_ROOM = ["## #####", "#      #", "# $$$  #", "#  $ $ #", "# $ #  #", "### # ##", "#...   #", "#...   #"];

test.each([
  [
    "following a packing order",
    (context) => followPackingOrder(context, { mode: PUSH, margin: 2, order: FEATURE_ORDERS.outOfPlanSecond }),
  ],
  [
    "following a packing order by pulls",
    (context) => followPackingOrder(context, { mode: PULL, margin: 2, order: FEATURE_ORDERS.outOfPlanSecond }),
  ],
  ["restarting with random plans", (context) => restartWithRandomPlans(context, seededRandom("plans"))],
  ["spreading and connecting", (context) => spreadAndConnect(context, seededRandom("bridges"))],
  ["approaching the goals", approachGoals],
])("%s alone solves hard small levels, and one far too large to search through", (_, strategy) => {
  for (const rows of [...ROOMS.slice(-6), sideBySide([GOAL_ROOM, GOAL_ROOM, GOAL_ROOM])]) {
    const context = new SearchContext(new Floor(warehouseOf(rows)), new Budget({ work: 1e6 }));
    expect(runSearches(context, [{ search: strategy(context), share: 1 }]), rows.join("|")).toBe("solved");
    expect(wins(rows, movesForPushes(context.floor, context.transpositions.solution))).toBe(true);
  }
});

test("searches that have taken crates off the board do not meet", () => {
  const { position, transpositions } = new SearchContext(new Floor(warehouseOf(ROOMS[0])), new Budget());
  position.load([]);
  position.placeWorker(0);
  for (const mode of [PUSH, PULL]) transpositions.visit(new VisitedEntries(mode, "hauls"));
  expect(transpositions.solution).toBeUndefined();
});

test("the same limit on work gives the same answer", async () => {
  const answer = () => rawSolver(warehouseOf(sideBySide([GOAL_ROOM, GOAL_ROOM])), new Budget({ work: 1e6 }), {});
  expect(await answer()).toEqual({ ...(await answer()), status: "solved" });
});

test("a search that is cut short, by work or by memory, gives up and never says unsolvable", async () => {
  const start = warehouseOf(sideBySide([GOAL_ROOM, GOAL_ROOM, GOAL_ROOM]));
  for (let work = 1; work < 3000; work *= 1.5)
    expect((await rawSolver(start, new Budget({ work }), {})).reason).toBe("the search ran out of time");
  for (const bytes of [1, MEGABYTE / 16, MEGABYTE / 4])
    expect((await rawSolver(start, new Budget({ bytes }), {})).reason).toBe("the search ran out of memory");
});

test("a floor too large for tables of pairs is solved greedily", async () => {
  const rows = [
    "@".padEnd(60),
    ...Array.from({ length: 40 }, (_, y) => (y % 2 ? " " : " $ . ").repeat(y % 2 ? 60 : 12)),
  ];
  expect(wins(rows, (await rawSolver(warehouseOf(rows), new Budget({ work: 2e6 }), {})).moves)).toBe(true);
});
