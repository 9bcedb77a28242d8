// Tests the hints: their exact wording, their proofs against brute force, and that following them ends a game.
// `captions.test.ts` tests the techniques that they name, and their words for the app.
import { expect, test } from "vitest";
import { Budget } from "../../../core/contract/budget.ts";
import { cellAt, cellName, parseCellName } from "../../../core/util/grid.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { unwrap } from "../../../core/util/result.ts";
import { FLAG, isOpen, neighboursOf } from "../cells.ts";
import { generator } from "../generator/index.ts";
import { rules } from "../rules.ts";
import { allLayouts, hiddenCells, shareMined, smallPosition, viewOf } from "../testing.ts";
import { hinter } from "./index.ts";

const hintFor = (view) => hinter(view, new Budget());
const marked = (view, { overlay }, kind) =>
  overlay.filter((mark) => mark.kind === kind).map((mark) => cellAt(view, mark));

test.each([
  [viewOf(2, "1=1==="), "The 1 at 0,0 needs 1 mine and has only 1 cell left, so 1,0 is a mine.", ["flag 1,0"]],
  [viewOf(2, "1F1==="), "The 1 at 2,0 already has its mine, so 3,0 is safe.", ["open 3,0"]],
  [
    viewOf(2, "11==", "===="),
    "The 1 at 0,0 needs 1 mine among cells that all touch the 1 at 1,0, which needs no more than that. So 2,0 and 2,1 are safe.",
    ["open 2,0", "open 2,1"],
  ],
  [
    viewOf(4, "=13==", "====="),
    "The 3 at 2,0 needs 3 mines, but the 1 at 1,0 allows only 1 in the cells that they share. So 3,0 and 3,1 are mines, and 0,0 and 0,1 are safe.",
    ["open 0,0", "open 0,1", "flag 3,0", "flag 3,1"],
  ],
  [
    viewOf(2, "===", "121"),
    "The numbers from 0,1 to 2,1 read 1-2-1 along a row of hidden cells. So 0,0 and 2,0 are mines, and 1,0 is safe.",
    ["open 1,0", "flag 0,0", "flag 2,0"],
  ],
  [
    viewOf(4, "======", "F2222F", "11..11"),
    /^Less their known mines, the numbers from 1,1 to 4,1 read 1-2-2-1 /,
    ["open 0,0", "open 1,0", "open 4,0", "open 5,0", "flag 2,0", "flag 3,0"],
  ],
  [viewOf(1, "=1=="), "The mine count leaves 1 mine to find, and the 1 at 1,0 needs 1. So 3,0 is safe.", ["open 3,0"]],
  [
    viewOf(2, "=1=1="),
    "The mine count leaves 2 mines to find, and the 1 at 1,0 needs 1. So 4,0 is a mine.",
    ["flag 4,0"],
  ],
  [
    viewOf(4, "======", "===2==", "==2111", "==1..."),
    "If 0,0 is a mine, the numbers need at least 5 mines in all, but the mine count leaves 4 to find. So it is safe.",
    ["open 0,0"],
  ],
  [
    viewOf(2, "1F1F=="),
    "The flag at 3,0 is wrong: with a mine there, the 1 at 2,0 touches too many.",
    ["flag 3,0", "open 3,0"],
  ],
  [viewOf(2, "F1F=="), /^The 1 at 1,0 has 2 flags around it/, ["flag 0,0", "flag 2,0"]],
  [
    viewOf(1, "=1="),
    "No cell is certainly safe. The best guess is 0,0, with 50% risk of a mine, which no move elsewhere can avoid.",
    ["open 0,0"],
  ],
  [viewOf(1, "=3="), "No layout fits this position: the 3 at 1,0 cannot be met.", []],
])("a hint has the expected wording and moves (%#)", (view, reason, moves) => {
  const hint = hintFor(view);
  expect(hint.reason).toMatch(reason);
  expect(hint.moves).toEqual(moves);
});

test("the marked clues are a minimal proof of the step, and a guess comes only when no cell is safe", () => {
  const sizes = new Set();
  for (const seed of range(500)) {
    const view = smallPosition(`hint ${seed}`, 11);
    const layouts = allLayouts(view);
    const hint = hintFor(view);
    expect(hint.certain).toBe(hiddenCells(view).some((cell) => shareMined(layouts, cell) === 0));
    if (!hint.certain) continue;
    const clues = marked(view, hint, "clue");
    const byCount = hint.reason.includes("mine count");
    const isProved = (all) =>
      hint.moves.every(
        (move) => shareMined(all, parseCellName(view, move.slice(5))) === Number(move.startsWith("flag")),
      );
    expect(isProved(byCount ? layouts : allLayouts(view, clues)), hint.reason).toBe(true);
    if (byCount)
      expect(
        isProved(
          allLayouts(
            view,
            range(view.cells.length).filter((cell) => view.cells[cell] < 9),
          ),
        ),
      ).toBe(false);
    else
      for (const spare of clues)
        expect(
          isProved(
            allLayouts(
              view,
              clues.filter((clue) => clue !== spare),
            ),
          ),
        ).toBe(false);
    sizes.add(byCount ? "count" : Math.min(3, clues.length));
  }
  expect([...sizes].sort()).toEqual([1, 2, 3, "count"]);
});

test("following hints ends the game, whatever flags the player has placed, and only a guess ever loses", () => {
  for (const seed of range(12)) {
    const field = { width: 16, height: 12, mines: 36 };
    const flags = seededRandom(`${seed}`)
      .shuffled(range(192))
      .slice(0, 8 * seed)
      .map((cell) => `flag ${cellName(field, cell)}`);
    let state = unwrap(
      rules.play(rules.start({ ...field, pending: { seed: `${seed}`, firstClick: "opening" } }), flags),
    );
    for (let step = 0; rules.status(state) === "playing"; step++) {
      expect(step).toBeLessThan(400);
      const view = rules.observe(state);
      const hint = hintFor(view);
      state = unwrap(rules.play(state, hint.moves));
      if (hint.certain) expect(rules.status(state)).not.toBe("lost");
      for (const cell of marked(view, hint, "mine"))
        expect([state.mined[cell], state.cells[cell]]).toEqual([
          1,
          rules.status(state) === "won" ? expect.anything() : FLAG,
        ]);
    }
  }
});

test.each([0, 5, 40])(
  "following hints wins a board that needs no guess, with %i wrong flags on the way",
  async (most) => {
    for (const seed of range(10)) {
      const values = { width: 16, height: 12, mines: 42, noGuess: true, grade: seed % 2 ? "hard" : "any" };
      const { level } = await generator(values, `${most} ${seed}`, new Budget());
      const random = seededRandom(`flags ${seed}`);
      let state = rules.start(level);
      for (let step = 0; rules.status(state) === "playing"; step++) {
        expect(step).toBeLessThan(500);
        // A wrong flag is put beside the numbers before each of the first hints.
        const isBesideNumber = (cell) => neighboursOf(level, cell).some((other) => isOpen(state.cells[other]));
        const safe = hiddenCells(state).filter((cell) => !state.mined[cell] && isBesideNumber(cell));
        if (step < most && safe.length > 0)
          state = unwrap(rules.play(state, [`flag ${cellName(level, random.pick(safe))}`]));
        const hint = hintFor(rules.observe(state));
        expect(hint.certain, hint.reason).toBe(true);
        state = unwrap(rules.play(state, hint.moves));
      }
      expect(rules.status(state)).toBe("won");
    }
  },
);
