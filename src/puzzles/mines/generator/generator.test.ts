// Tests the generator. Simple strategies, written here, play each board to confirm its grade and that it needs no
// guess.
import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { writeFile } from "../../../core/files/write.ts";
import { generate } from "../../../core/tasks/tasks.ts";
import { cellName } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import { analyst } from "../analyst.ts";
import { FLAG, HIDDEN, isOpen, neighboursOf } from "../cells.ts";
import { mines } from "../index.ts";
import { rules } from "../rules.ts";

const EXPERT = { width: 30, height: 16, mines: 99 };
const made = async (values, seed) => unwrap(await generate(mines, values, seed));

/** Plays a strategy's certain moves until it has none left, and returns whether the game was won. */
function clears(level, strategy) {
  let state = rules.start(level);
  for (let before = null; state !== before && rules.status(state) === "playing"; ) {
    before = state;
    state = unwrap(rules.play(state, [...new Set(strategy(rules.observe(state)))]));
  }
  return rules.status(state) === "won";
}

const byOdds = (view) =>
  analyst(view, new Budget())
    .overlay.filter(({ value }) => value === 0)
    .map(({ x, y }) => `open ${x},${y}`);

/** A strategy that uses the one-clue rule, and optionally the two-clue rule. It shares no code with the deducer. */
const byClues = (withPairs) => (view) => {
  const near = (clue, shown) => neighboursOf(view, clue).filter((cell) => view.cells[cell] === shown);
  const clues = range(view.cells.length)
    .filter((cell) => isOpen(view.cells[cell]) && near(cell, HIDDEN).length > 0)
    .map((clue) => ({ cells: near(clue, HIDDEN), need: view.cells[clue] - near(clue, FLAG).length }));
  const none = { cells: [], need: 0 };
  const pairs = clues.flatMap((clue) => [
    [clue, none],
    [none, clue],
    ...(withPairs ? clues.map((other) => [clue, other]) : []),
  ]);
  return pairs.flatMap(([a, b]) => {
    const only = (one, other, verb) =>
      one.cells.filter((cell) => !other.cells.includes(cell)).map((cell) => `${verb} ${cellName(view, cell)}`);
    return a.need - b.need === only(a, b).length ? [...only(a, b, "flag"), ...only(b, a, "open")] : [];
  });
};

test.each([
  [EXPERT, 5],
  [{ ...EXPERT, mines: 170 }, 3],
  [{ width: 9, height: 9, mines: 50 }, 5],
  [{ width: 9, height: 9, mines: 76 }, 1],
  [{ width: 20, height: 1, mines: 3 }, 3],
  [{ width: 1, height: 1, mines: 0 }, 1],
])("no-guess boards of %o need no guess", async (field, boards) => {
  for (const seed of range(boards)) {
    const { level } = await made({ ...field, noGuess: true }, `${seed}`);
    expect(level).toMatchObject(field);
    expect(clears(level, byOdds)).toBe(true);
  }
});

test.each(["easy", "medium", "hard"])("a %s board needs its grade's rule, and none harder", async (grade) => {
  for (const [seed, count] of [12, 16, 30, 30].entries()) {
    const generated = await made({ width: 10, height: 10, mines: count, noGuess: true, grade }, `${seed}`);
    const strategies = { easy: byClues(false), medium: byClues(true), hard: byOdds };
    const [least] = Object.entries(strategies).find(([, strategy]) => clears(generated.level, strategy));
    expect([generated.grade, least]).toEqual([grade, grade]);
  }
});

test("a seed always gives the same board", async () => {
  const values = { ...EXPERT, mines: 150, noGuess: true };
  expect(await made(values, "a")).toEqual(await made(values, "a"));
  expect(await made(values, "a")).not.toEqual(await made(values, "b"));
});

test("a random board is the one that the app deals from its seed, and every format can hold it", async () => {
  const values = { ...EXPERT, firstClick: "opening" };
  const { level, figures } = await made(values, "plain");
  const dealt = rules.play(rules.start(unwrap(mines.dealer.deal(values, "plain"))), [`open ${level.opened}`]);
  expect(level.layout).toEqual(unwrap(dealt).level.layout);
  expect(figures[0].value === "a guess").toBe(!clears(level, byOdds));
  for (const { id } of mines.formats) expect(writeFile(mines, id, { games: [{ level }] }).ok).toBe(true);
});

test.each([
  [{ width: 3, height: 3, mines: 9 }, "the number of mines on a 3x3 board must be from 0 to 8, not 9"],
  [{ width: 4, height: 4, mines: 8, firstClick: "opening" }, "has room for 7 mines"],
  [
    { width: 2, height: 2, mines: 1, noGuess: true },
    "no 2x2 board with 1 mine that needs no guess was found within the budget",
  ],
])("%o is refused", async (values, cause) => {
  expect((await generate(mines, values, "seed", new Budget({ work: 100_000 }))).problem.cause).toContain(cause);
});
