// Tests the solver: its guesses against perfect play by brute force, its advice on views, and whole games.
import { describe, expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { generate, solve } from "../../../core/tasks/tasks.ts";
import { count, maxBy, range } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { FLAG, HIDDEN, minesAround, minesFromRows, viewRows } from "../cells.ts";
import { mines } from "../index.ts";
import { ClueBoard, UNKNOWN } from "../probability/clue-board.ts";
import { MinesDeducer } from "../probability/deducer.ts";
import { assignAndRecount, computeOdds } from "../probability/odds.ts";
import { allLayouts, hiddenCells, shareMined, smallPosition, viewOf, viewOnlyLevel, winsAfter } from "../testing.ts";
import { findFiftyFifties } from "./fifty-fifties.ts";
import { chooseGuess } from "./guess.ts";
import { lookAhead } from "./look-ahead.ts";

const EXPERT = { width: 30, height: 16, mines: 99 };
const solved = async (level, moves = [], budget = new Budget()) => unwrap(await solve(mines, { level, moves }, budget));
const dealt = (field, seed, firstClick = "safe") => ({ ...field, pending: { seed, firstClick } });

function deducerAndOdds(view) {
  const deducer = new MinesDeducer(new ClueBoard(view));
  return [deducer, computeOdds(deducer, new Budget())];
}

describe("with no safe cell and few layouts", () => {
  const stuck = range(900)
    .map((seed) => smallPosition(`endgame ${seed}`, 10))
    .map((view) => ({ view, layouts: allLayouts(view) }))
    .filter(
      ({ view, layouts }) => layouts.length < 40 && hiddenCells(view).every((cell) => shareMined(layouts, cell) > 0),
    )
    .map(({ view, layouts }) => ({
      view,
      layouts,
      most: Math.max(...hiddenCells(view).map((cell) => winsAfter(view, layouts, cell))),
    }));

  test("the chosen guess wins as many layouts as the best cell", () => {
    const methods = stuck.map(({ view, layouts, most }) => {
      const { cell, method, winChance } = chooseGuess(...deducerAndOdds(view), new Budget());
      expect(winsAfter(view, layouts, cell), String(viewRows(view, view.cells))).toBe(most);
      if (method === "endgame") expect(winChance).toBe(most / layouts.length);
      return method;
    });
    for (const method of ["forced", "endgame"]) expect(count(methods, (one) => one === method)).toBeGreaterThan(20);
  });

  test("the look-ahead alone wins more layouts than always opening the safest cell", () => {
    const won = { ahead: 0, safest: 0 };
    for (const { view, layouts } of stuck) {
      const odds = assignAndRecount(...deducerAndOdds(view));
      const cells = odds.board.cellsInState(UNKNOWN);
      const safest = maxBy(cells, (cell) => -odds.riskOf(cell));
      won.ahead += winsAfter(view, layouts, lookAhead(odds, cells, new Map()));
      won.safest += winsAfter(view, layouts, safest);
    }
    expect(won.ahead).toBeGreaterThan(won.safest);
  });

  test("every cell that is reported as a forced 50/50 wins as many layouts as the best cell", () => {
    const forced = stuck.flatMap((position) =>
      findFiftyFifties(assignAndRecount(...deducerAndOdds(position.view))).forced.map((cell) => ({
        cell,
        ...position,
      })),
    );
    expect(forced.length).toBeGreaterThan(20);
    for (const { view, layouts, cell, most } of forced) expect(winsAfter(view, layouts, cell)).toBe(most);
  });
});

test("the solver wins more than 42 of 100 expert games that start with an opening", async () => {
  const verdicts = await Promise.all(range(100).map((seed) => solved(dealt(EXPERT, `${seed}`, "opening"))));
  expect(verdicts.every(({ status, moves }) => ["solved", "lost"].includes(status) && moves[0] === "open 3,3")).toBe(
    true,
  );
  expect(count(verdicts, ({ status }) => status === "solved")).toBeGreaterThan(42);
});

test("a guess depends on the view alone, and flags only add the moves that remove them", async () => {
  for (const seed of range(6)) {
    const level = dealt(EXPERT, `alone ${seed}`);
    const { moves, status } = await solved(level);
    const flags = range(480)
      .filter((cell) => cell % 3 === 1)
      .map((cell) => `flag ${cell % 30},${Math.floor(cell / 30)}`);
    const flagged = await solved(level, flags);
    expect([flagged.status, flagged.moves.filter((move) => move.startsWith("open"))]).toEqual([status, moves]);
    if (status !== "lost") continue;
    const before = mines.rules.observe(unwrap(mines.rules.play(mines.rules.start(level), moves.slice(0, -1))));
    expect((await solved(viewOnlyLevel(before))).moves).toEqual(moves.slice(-1));
  }
});

describe("on a view without a layout", () => {
  test("the solver gives every safe cell, or else one guess, with a reason", async () => {
    for (const seed of range(100)) {
      const view = smallPosition(`advice ${seed}`, 11);
      const layouts = allLayouts(view);
      const safe = hiddenCells(view).filter((cell) => shareMined(layouts, cell) === 0);
      const { status, moves, reason } = await solved(viewOnlyLevel(view));
      expect(status).toBe("advised");
      if (safe.length === 0)
        expect([moves.length, reason]).toEqual([1, expect.stringMatching(/^no cell .* best guess is .*% risk/)]);
      else
        expect(moves.toSorted()).toEqual(
          safe.map((cell) => `open ${cell % view.width},${Math.floor(cell / view.width)}`).sort(),
        );
    }
  });

  test("the solver removes a wrong flag before it opens the cell", async () => {
    const view = viewOf(2, "1=1===");
    view.cells[3] = FLAG;
    const { moves, reason } = await solved(viewOnlyLevel(view));
    expect(moves).toEqual(["flag 3,0", "open 3,0"]);
    expect(reason).toMatch(/^1 cell is certainly safe; of the others, the best guess is [45],0, with 50% risk/);
  });

  test("the solver refuses a contradictory position", async () => {
    const { problem } = await solve(mines, { level: viewOnlyLevel(viewOf(2, ".1=2=.=")) }, new Budget());
    expect(problem.cause).toBe("the 2 at 3,0 and the 0 at 5,0 cannot both be met");
  });
});

test("play goes on where the layouts cannot be counted, and the same way each time", async () => {
  const { level } = unwrap(await generate(mines, { width: 30, height: 30, mines: 330 }, "lattice"));
  const mined = minesFromRows(level.layout);
  const cells = mined.map((mine, cell) =>
    mine || cell % 2 || Math.floor(cell / 30) % 2 ? HIDDEN : minesAround(level, mined, cell),
  );
  const lattice = { ...level, view: viewRows(level, cells) };
  const verdict = await solved(lattice, [], new Budget({ bytes: 100_000 }));
  expect(["solved", "lost"]).toContain(verdict.status);
  expect(await solved(lattice, [], new Budget({ bytes: 100_000 }))).toEqual(verdict);
});

test("when the budget runs out, the solver gives up instead of making a different guess", async () => {
  const level = dealt(EXPERT, "haste");
  const [whole, cut] = [await solved(level), await solved(level, [], new Budget({ work: 30 }))];
  expect([cut.status, cut.moves]).toEqual(["gave-up", whole.moves.slice(0, cut.moves.length)]);
});

test.each([
  [1, 1, 0],
  [1, 9, 3],
  [255, 1, 40],
  [2, 2, 3],
  [9, 9, 79],
  [255, 255, 0],
  [255, 255, 3000],
  [40, 40, 1],
])("a %ix%i board with %i mines is played to its end", async (width, height, count) => {
  expect(["solved", "lost"]).toContain((await solved(dealt({ width, height, mines: count }, "odd"))).status);
});
