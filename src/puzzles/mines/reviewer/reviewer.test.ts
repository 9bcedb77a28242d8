// Tests the review of a game: its guesses against brute force, luck and mistakes, 3BV, speed and efficiency.

import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { describeFigures, figuresToJson } from "../../../core/contract/report.ts";
import { review, solve } from "../../../core/tasks/tasks.ts";
import { cellName, pointOf } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { unwrap } from "../../../core/util/result.ts";
import { isOpen, layoutRows, minesFromRows, neighboursOf } from "../cells.ts";
import { mines } from "../index.ts";
import { levelFigures } from "../level-figures.ts";
import { rules } from "../rules.ts";
import { allLayouts, hiddenCells, shareMined, smallPosition, viewOnlyLevel } from "../testing.ts";
import { reviewer } from "./index.ts";
import { threeBV } from "./three-bv.ts";

const laid = (...layout) => ({
  width: layout[0].length,
  height: layout.length,
  mines: layout.join("").split("*").length - 1,
  layout,
});
const reviewed = async (level, moves, more) => unwrap(await review(mines, { level, moves, ...more }, new Budget()));

test("guesses, their risks and whether a safe cell existed agree with brute force", async () => {
  for (const seed of range(150)) {
    const start = smallPosition(`review ${seed}`, 10);
    const random = seededRandom(`${seed}`);
    const level = { ...viewOnlyLevel(start), layout: layoutRows(start, random.pick(allLayouts(start))) };
    const [moves, guesses] = [[], []];
    for (let state = rules.start(level); rules.status(state) === "playing"; ) {
      const view = rules.observe(state);
      const [layouts, cell] = [allLayouts(view), random.pick(hiddenCells(view))];
      const risk = shareMined(layouts, cell);
      moves.push(`open ${cellName(view, cell)}`);
      const safeExisted = hiddenCells(view).some((other) => shareMined(layouts, other) === 0);
      const fatal = state.mined[cell] === 1;
      if (risk > 0 && (fatal || state.openCount > 0))
        guesses.push({ move: moves.length, risk: expect.closeTo(risk, 10), safeExisted, fatal });
      state = unwrap(rules.play(state, moves.slice(-1)));
    }
    expect((await reviewed(level, moves)).fields.guesses).toMatchObject(guesses);
  }
});

test.each([
  [laid("*.."), ["open 1,0", "open 0,0"], "luck", "Bad luck: a guess was needed, and 0,0 had 50% risk."],
  [laid("*..."), ["open 1,0", "open 0,0"], "mistake", "A mistake: 0,0 had 50% risk, while 3,0 was certainly safe."],
  [laid(".*.*"), ["open 0,0", "open 1,0"], "mistake", "A mistake: 1,0 was certainly a mine."],
  [
    laid("*..."),
    ["open 1,0", "flag 2,0", "chord 1,0"],
    "mistake",
    "A mistake: the chord at 1,0 had 50% risk, while 3,0 was certainly safe. The flag at 2,0 was wrong.",
  ],
  [
    laid("*.."),
    ["open 1,0", "flag 2,0", "chord 1,0"],
    "luck",
    "Bad luck: a guess was needed, and the chord at 1,0 had 50% risk. The flag at 2,0 was wrong.",
  ],
  // 5,0 is safe by the mine count, but 0,0 and 0,1 are an unavoidable 50/50.
  [laid("*...*.", "....*."), ["open 2,0", "open 0,0"], "luck", /^Bad luck/],
  [laid("*.."), ["open 1,0", "open 2,0"], "won", "The chance of surviving that guess was 50%."],
  [laid("*.."), ["open 2,0"], "won", "Won without a guess."],
])("a review distinguishes bad luck from a mistake (%#)", async (level, moves, outcome, summary) => {
  const found = await reviewed(level, moves);
  expect(found.summary).toMatch(summary);
  expect(found.fields.outcome).toBe(outcome);
});

test("a chord's risk is that of a mine in any cell that it opens, as brute force finds it", async () => {
  let checked = 0;
  for (const seed of range(200)) {
    const start = smallPosition(`chord ${seed}`, 10);
    const random = seededRandom(`${seed}`);
    const layouts = allLayouts(start);
    const mined = random.pick(layouts);
    const hiddenAround = (cell) => neighboursOf(start, cell).filter((other) => !isOpen(start.cells[other]));
    const clue = range(start.cells.length).find((cell) => hiddenAround(cell).length > start.cells[cell]);
    if (clue === undefined) continue;
    const around = random.shuffled(hiddenAround(clue));
    const [flags, opened] = [around.slice(0, start.cells[clue]), around.slice(start.cells[clue])];
    const moves = [...flags.map((flag) => `flag ${cellName(start, flag)}`), `chord ${cellName(start, clue)}`];
    const rest = hiddenCells(start).map((cell) => `open ${cellName(start, cell)}`);
    const level = { ...viewOnlyLevel(start), layout: layoutRows(start, mined) };
    const { fields } = await reviewer({ level, moves: [...moves, ...rest] }, new Budget());
    const risk = layouts.filter((layout) => opened.some((cell) => layout[cell])).length / layouts.length;
    const wrongFlags = flags.filter((flag) => !mined[flag]).sort((a, b) => a - b);
    const chord = {
      risk: expect.closeTo(risk, 10),
      fatal: wrongFlags.length > 0,
      chord: pointOf(start, clue),
      wrongFlags: wrongFlags.map((flag) => pointOf(start, flag)),
    };
    expect(fields.guesses.filter(({ move }) => move === moves.length)).toMatchObject(risk > 0 ? [chord] : []);
    if (risk > 0 && opened.length > 1) checked++;
  }
  expect(checked).toBeGreaterThan(20);
});

test("a chord that loses seven times in eight is a mistake, and its wrong flag is named and marked", async () => {
  const level = laid("*..*..*", ".......", "..*....", "*.....*", ".......", ".......", "*..*..*");
  const found = await reviewed(level, ["open 3,3", "flag 4,4", "chord 3,3"]);
  expect(found).toMatchObject({
    blame: "mistake",
    summary: "A mistake: the chord at 3,3 had 88% risk. The flag at 4,4 was wrong.",
    caption: "A mistake: the chord on the ringed number had 88% risk. The framed flag was wrong.",
    technique: { name: "Check your flags" },
  });
  expect(found.overlay).toContainEqual({ kind: "wrong", x: 4, y: 4 });
  expect(found.details.notableMoves).toMatchObject([{ detail: "A chord on a wrong flag: 88% risk; it exploded" }]);
});

test.each([
  ["All mines", laid(".*.*"), ["open 0,0", "open 1,0"]],
  ["1-2-1", laid("*.*", "...", "..."), ["open 1,2", "open 0,0"]],
  ["Count the mines left", laid("*..."), ["open 1,0", "open 0,0"]],
  ["Guessing", laid("*......*.."), ["open 1,0", "open 0,0"]],
  [undefined, laid("*.."), ["open 1,0", "open 0,0"]],
])("a loss points to the technique that would have avoided it: %s", async (name, level, moves) => {
  const { technique, caption } = await reviewed(level, moves);
  expect(technique?.name).toBe(name);
  expect(caption).toContain("the cell that exploded");
  expect(caption).not.toMatch(/\d,\d/);
});

test("the solver's losses are all luck", async () => {
  for (const seed of range(20)) {
    const level = { width: 16, height: 16, mines: 55, pending: { seed: `${seed}`, firstClick: "safe" } };
    const { moves, status } = unwrap(await solve(mines, { level }, new Budget()));
    const { fields } = await reviewed(level, moves);
    expect([fields.outcome, fields.guesses.some(({ needless }) => needless)]).toEqual([
      status === "lost" ? "luck" : "won",
      false,
    ]);
  }
});

test("3BV is the fewest clicks that win without flags", () => {
  for (const seed of range(30)) {
    const { level } = unwrap(
      rules.play(rules.start({ width: 9, height: 7, mines: 8, pending: { seed: `${seed}`, firstClick: "safe" } }), [
        "open 0,0",
      ]),
    );
    const mined = minesFromRows(level.layout);
    const safe = range(63)
      .filter((cell) => !mined[cell])
      .map((cell) => `open ${cellName(level, cell)}`);
    const play = (moves) => unwrap(rules.play(rules.start(level), moves));
    const zeros = safe.filter((move) => play([move]).cells.includes(0));
    expect(threeBV(level, mined)).toBe(play([...zeros, ...safe]).clicks);
  }
});

test("speed and efficiency count only what the player cleared", async () => {
  const level = { ...laid("..*.*."), opened: [0, 0] };
  const { fields } = await reviewed(level, ["flag 2,0", "open 3,0", "flag 4,0", "open 5,0"], { elapsedMs: 4000 });
  expect(fields).toMatchObject({ threeBV: 3, cleared: 2, threeBVPerSecond: 0.5, efficiency: 0.5 });
});

test("a loss gives the time that the game was heading for", async () => {
  const { fields, figures } = await reviewed(laid("..*.*."), ["open 0,0", "open 2,0"], { elapsedMs: 1234 });
  expect(fields).toMatchObject({ seconds: 1.234, cleared: 1, threeBV: 3, estimatedSeconds: expect.closeTo(3.702, 6) });
  expect(describeFigures(figures)).toContain("Time: 1.234 s, Estimated time: 3.702 s, 3BV: 1/3");
});

test.each([
  [["..."], { threeBV: 1, openings: 1, islands: 0, zini: 1 }],
  [["..*..*.*"], { threeBV: 4, openings: 1, islands: 2, zini: 4 }],
  // A click, a flag and three chords clear all eight numbers.
  [["...", ".*.", "..."], { threeBV: 8, openings: 0, islands: 1, zini: 5 }],
  // Zeros that touch only at a corner are one opening.
  [["...*", "....", "....", "*..."], { threeBV: 1, openings: 1, islands: 0, zini: 1 }],
])("the figures of the layout %j", (layout, expected) => {
  expect(figuresToJson(levelFigures(laid(...layout)))).toEqual(expected);
});
