// The settings and presets for a new Mines game. The `dealer` makes a random level at once, as a pending level with a
// seed. The `menu` adds the settings that need the generator: no guessing, and a grade.
import { grade, type Menu } from "../../core/contract/menu.ts";
import type { Dealer } from "../../core/contract/puzzle.ts";
import { fieldOf, type MinesLevel } from "./level.ts";
import { rules } from "./rules.ts";
import { firstClick, height, mineCount, newOnRestart, noGuess, width } from "./settings.ts";

export const dealer: Dealer<MinesLevel> = {
  settings: [width, height, mineCount, firstClick],
  presets: {
    Beginner: { width: 9, height: 9, mines: 10 },
    Intermediate: { width: 16, height: 16, mines: 40 },
    Expert: { width: 30, height: 16, mines: 99 },
  },
  dealsOnRestart: (settings, origin) => ({ on: true, dealt: origin === "new", off: false })[newOnRestart.of(settings)],
  settingsOf: (level) => ({ ...fieldOf(level), ...(level.pending && { firstClick: level.pending.firstClick }) }),
  deal: (values, seed) =>
    rules.check({
      width: width.of(values),
      height: height.of(values),
      mines: mineCount.of(values),
      pending: { seed, firstClick: firstClick.of(values) },
    }),
};

export const menu: Menu<MinesLevel> = {
  size: [width, height],
  settings: [...dealer.settings, noGuess, grade],
  presets: dealer.presets,
  settingsOf: dealer.settingsOf,
};
