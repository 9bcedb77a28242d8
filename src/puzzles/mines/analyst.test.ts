// Tests the analysis of a position: its odds against brute force, its reports of contradictions, and very large boards.
import { describe, expect, test } from "vitest";
import { Budget, MEGABYTE } from "../../core/contract/budget.ts";
import { figuresToJson } from "../../core/contract/report.ts";
import { picture } from "../../core/scene/picture.ts";
import { toSvg } from "../../core/scene/svg.ts";
import { cellAt } from "../../core/util/grid.ts";
import { range } from "../../core/util/lists.ts";
import { seededRandom } from "../../core/util/random.ts";
import { analyst } from "./analyst.ts";
import { HIDDEN, isOpen, minesAround } from "./cells.ts";
import { randomMines } from "./level.ts";
import { formatChance, wholePercent } from "./marks.ts";
import { allLayouts, hiddenCells, shareMined, smallPosition, viewOf } from "./testing.ts";
import { view as drawing } from "./view/index.ts";

const analyse = (view, allowance) => analyst(view, new Budget(allowance));
const risksOf = (view) => analyse(view).fields.probabilities.flat();
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Makes a random board on which the safe cells that `isShown` selects are open. */
function partlyOpen(side, mines, isShown) {
  const field = { width: side, height: side, mines };
  const mined = randomMines(field, { seed: "open", firstClick: "safe" }, 0);
  const cells = mined.map((mine, cell) =>
    !mine && isShown(cell % side, Math.floor(cell / side)) ? minesAround(field, mined, cell) : HIDDEN,
  );
  return { view: { ...field, cells, status: "playing" }, mined };
}

test("probabilities are those of brute force, and certainties are exact", () => {
  for (const seed of range(300)) {
    const view = smallPosition(`odds ${seed}`);
    const layouts = allLayouts(view);
    const { fields, figures } = analyse(view);
    expect(figuresToJson(figures).layouts.replace(",", "")).toBe(String(layouts.length));
    for (const [cell, risk] of fields.probabilities.flat().entries()) {
      const truth = isOpen(view.cells[cell]) ? null : shareMined(layouts, cell);
      if (truth > 0 && truth < 1) expect(risk).toBeCloseTo(truth, 12);
      else expect(risk).toBe(truth);
    }
  }
});

test("flags are not trusted, but a mine that shows is", () => {
  expect(risksOf(viewOf(1, "F1="))).toEqual([0.5, null, 0.5]);
  expect(risksOf(viewOf(1, "*1="))).toEqual([1, null, 0]);
});

describe("a contradiction", () => {
  test("names a minimal set of conflicting clues, or else the mine count", () => {
    const kinds = new Set();
    for (const seed of range(300)) {
      const view = smallPosition(`clash ${seed}`, 10);
      const cell = seededRandom(`${seed}`).below(view.cells.length);
      if (isOpen(view.cells[cell])) view.cells[cell] = Math.abs(view.cells[cell] - 1);
      const { fault, overlay } = analyse(view);
      expect(Boolean(fault)).toBe(allLayouts(view).length === 0);
      if (!fault) continue;
      const clues = overlay.filter(({ kind }) => kind === "wrong").map((mark) => cellAt(view, mark));
      kinds.add(Math.min(3, clues.length));
      if (clues.length === 0) expect(fault).toMatch(/mines?\b/);
      else expect(allLayouts(view, clues)).toEqual([]);
      for (const spare of clues)
        expect(
          allLayouts(
            view,
            clues.filter((clue) => clue !== spare),
          ),
        ).not.toEqual([]);
    }
    expect([...kinds].sort()).toEqual([0, 1, 2, 3]);
  });

  test.each([
    [viewOf(4, "14=", "==="), "the 1 at 0,0 and the 4 at 1,0 cannot both be met"],
    [viewOf(1, "=1==1="), "the clues need at least 2 mines, but the board has 1"],
    [viewOf(3, "=1=="), "the clues leave room for at most 2 mines, but the board has 3"],
  ])("is put in words (%#)", (view, words) => {
    expect(analyse(view).fault).toBe(words);
  });
});

describe("on the largest boards", () => {
  test("long frontiers overflow nothing: the risks add up to the mines", () => {
    const { view, mined } = partlyOpen(255, 13_000, (_, y) => y % 16 < 2);
    const risks = risksOf(view);
    expect(sum(risks)).toBeCloseTo(13_000, 4);
    expect(risks.some((risk, cell) => risk === 1 - mined[cell])).toBe(false);
  });

  // Each "=1=1=" holds one mine or two, and the 2,100 groups are independent of each other.
  const groups = (mines) =>
    viewOf(mines, ...range(200).map((y) => (y % 4 === 0 ? "=1=1=*".repeat(42) : "*".repeat(252))));
  const WALLS = 252 * 150 + 42 * 50;
  const withWalls = (mines) => {
    const view = groups(WALLS + mines);
    for (const cell of view.cells.keys()) if (isOpen(view.cells[cell])) view.cells[cell] += cell < 252 ? 3 : 6;
    return view;
  };

  test.each([0, 1, 700, 2099, 2100])(
    "an unlikely mine count still gives exact odds (%i mines above the minimum)",
    (spare) => {
      const [end, , middle] = risksOf(withWalls(2100 + spare));
      expect(end).toBeCloseTo(spare / 2100, 10);
      expect([end === 0, middle === 0]).toEqual([spare === 0, spare === 2100]);
    },
  );

  test.each([{ work: 500_000 }, { bytes: MEGABYTE }])(
    "odds that cannot be counted are estimated, and the report says so (%o)",
    (limit) => {
      const { view, mined } = partlyOpen(60, 700, (x, y) => x % 2 === 0 && y % 2 === 0);
      const { fields, summary } = analyse(view, limit);
      expect([fields.exact, fields.probabilities, summary]).toEqual([
        false,
        null,
        expect.stringContaining("estimates"),
      ]);
      const estimates = fields.estimates.flat();
      const certain = hiddenCells(view).filter((cell) => estimates[cell] % 1 === 0);
      expect(certain.length).toBeGreaterThan(100);
      for (const cell of certain) expect(estimates[cell]).toBe(mined[cell]);
    },
  );
});

test("a rounded figure never claims certainty", () => {
  expect([0, 1e-9, 0.204, 1 - 1e-9, 1].map(wholePercent)).toEqual([0, 1, 20, 99, 100]);
  expect([0, 0.001, 0.999].map(formatChance)).toEqual(["0%", "under 1%", "over 99%"]);
});

test("the heat map shows its percentages, as text and as a picture", () => {
  const view = viewOf(2, "1==", "===");
  const { overlay } = analyse(view);
  expect(drawing.text(view, overlay)).toEqual([" 1  33 50", " 33 33 50"]);
  expect(toSvg(picture(drawing, view, { overlay })).match(/>33%</g)).toHaveLength(3);
});
