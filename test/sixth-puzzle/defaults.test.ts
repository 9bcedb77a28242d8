// Tests the defaults of `definePuzzle` that depend on the other parts of a puzzle, by adding one part to Lights.
import { expect, test } from "vitest";
import { definePuzzle } from "../../src/core/contract/define-puzzle.ts";
import { canMakeLevels, hasFeature } from "../../src/core/contract/features.ts";
import { dealerFor } from "../../src/core/contract/puzzle.ts";
import { numberSetting } from "../../src/core/contract/settings.ts";
import { success } from "../../src/core/util/result.ts";
import { lights } from "./lights.ts";

const { id, sample, rules, formats, view, input } = lights;
const lightsWith = (parts) => definePuzzle({ id, sample, rules, formats, view, input, ...parts });

test("a dealer provides the menu, and takes the place of the pack with the sample", () => {
  const length = numberSetting("length", "Length", 3, { least: 2, most: 9 });
  const dealer = {
    settings: [length],
    presets: { Short: { length: 3 } },
    settingsOf: ({ lamps }) => ({ length: lamps.length }),
    deal: (values) => success({ lamps: "O".repeat(length.of(values)) }),
  };
  const puzzle = lightsWith({ dealer });
  expect([puzzle.menu.settings, puzzle.menu.presets, puzzle.packs]).toEqual([[length], dealer.presets, undefined]);
  expect(dealerFor(puzzle, { length: 6 })).toBe(dealer);
  expect([puzzle, lights].map(canMakeLevels)).toEqual([true, false]);
});

test("the briefing takes its rules from the instructions, and a partial exercise keeps the other defaults", () => {
  const { exercise } = lightsWith({ instructions: ["Switch them off.", "Click."], exercise: { maxMoves: () => 7 } });
  expect(exercise.briefing.rules).toBe("Switch them off.");
  expect([exercise.maxMoves(), exercise.text({ lamps: "O." })]).toEqual([7, "O.\n"]);
});

test("by default, each level is a contest of its own", () => {
  const keys = ["OO", "OO", "OOO"].map((lamps) => lights.scoring.contestOf({ lamps }).key);
  expect(keys).toEqual(['{"lamps":"OO"}', '{"lamps":"OO"}', '{"lamps":"OOO"}']);
});

test("a week of settings gives no daily level without a generator", () => {
  expect(hasFeature(lightsWith({ week: Array(7).fill({}) }), "daily")).toBe(false);
});
