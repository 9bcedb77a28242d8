import { expect, test } from "vitest";
import { Budget, MEGABYTE } from "../../../core/budget.ts";
import { seededRandom } from "../../../core/random.ts";
import { solve } from "../../../core/tasks.ts";
import { findDeadlock } from "../deadlocks/index.ts";
import { sokoban } from "../index.ts";
import { cheapestSolution } from "../testing.ts";
import { isPush, warehouseOf } from "../warehouse.ts";
import { ORDERS } from "./features/ranking.ts";
import { closeIn, loosenAndBridge, persevere, varyPlans } from "./features/strategies.ts";
import { Floor, movesOf } from "./floor.ts";
import { PULL, PUSH } from "./hauls.ts";
import { race } from "./race.ts";
import { roughSolver } from "./rough.ts";
import { Visitor } from "./trail.ts";
import { Workshop } from "./workshop.ts";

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

test("verdicts, fewest pushes and deadlocks agree with trying every step", async () => {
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

/** Rooms side by side, joined by a passage along the top, whose states multiply. */
function terrace(rooms) {
  const rows = Array.from({ length: Math.max(...rooms.map((room) => room.length)) }, (_, y) =>
    rooms.map((room) => (room[y] ?? "").padEnd(room[0].length, "#")).join(""),
  );
  return ["@".padEnd(rows[0].length), ...rows];
}

const STORE = ["## #####", "#      #", "# $$$  #", "#  $ $ #", "# $ #  #", "### # ##", "#...   #", "#...   #"];

test.each([
  ["a plan to pack by", (shop) => persevere(shop, { way: PUSH, margin: 2, order: ORDERS.straysNext })],
  ["a plan to unpack by", (shop) => persevere(shop, { way: PULL, margin: 2, order: ORDERS.straysNext })],
  ["varied plans", (shop) => varyPlans(shop, seededRandom("plans"))],
  ["bridging", (shop) => loosenAndBridge(shop, seededRandom("bridges"))],
  ["closing in", closeIn],
])("%s alone solves hard small levels, and one far too large to search through", (_, strategy) => {
  for (const rows of [...ROOMS.slice(-6), terrace([STORE, STORE, STORE])]) {
    const shop = new Workshop(new Floor(warehouseOf(rows)), new Budget({ work: 1e6 }));
    expect(race(shop, [{ search: strategy(shop), share: 1 }]), rows.join("|")).toBe("solved");
    expect(wins(rows, movesOf(shop.floor, shop.trail.solution))).toBe(true);
  }
});

test("searches that have taken crates off the board do not meet", () => {
  const { position, trail } = new Workshop(new Floor(warehouseOf(ROOMS[0])), new Budget());
  position.load([]);
  position.placeWorker(0);
  for (const way of [PUSH, PULL]) trail.visit(new Visitor(way, "hauls"));
  expect(trail.solution).toBeUndefined();
});

test("the same work gives the same answer", async () => {
  const answer = () => roughSolver(warehouseOf(terrace([STORE, STORE])), new Budget({ work: 1e6 }), {});
  expect(await answer()).toEqual({ ...(await answer()), status: "solved" });
});

test("a search that is cut short, by work or by memory, gives up and never says unsolvable", async () => {
  const start = warehouseOf(terrace([STORE, STORE, STORE]));
  for (let work = 1; work < 3000; work *= 1.5)
    expect((await roughSolver(start, new Budget({ work }), {})).reason).toBe("the search ran out of time");
  for (const bytes of [1, MEGABYTE / 16, MEGABYTE / 4])
    expect((await roughSolver(start, new Budget({ bytes }), {})).reason).toBe("the search ran out of memory");
});

test("a floor too large for tables of pairs is swept", async () => {
  const rows = [
    "@".padEnd(60),
    ...Array.from({ length: 40 }, (_, y) => (y % 2 ? " " : " $ . ").repeat(y % 2 ? 60 : 12)),
  ];
  expect(wins(rows, (await roughSolver(warehouseOf(rows), new Budget({ work: 2e6 }), {})).moves)).toBe(true);
});
