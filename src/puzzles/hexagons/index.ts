// Hexagons, a sliding-tile puzzle on a hexagonal grid, after xhexagons. This file gathers the puzzle's parts. The
// solver and the other large parts are loaded on demand.

import { definePuzzle } from "../../core/contract/define-puzzle.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { unwrap } from "../../core/util/result.ts";
import { week } from "./daily.ts";
import { exercise } from "./exercise.ts";
import { xhexagons } from "./formats/xhexagons.ts";
import { type HexagonsUiState, input } from "./input.ts";
import { cleared, type HexagonsLevel } from "./level.ts";
import { dealer, menu } from "./menu.ts";
import type { HexagonsState } from "./moves.ts";
import { quickAnalysis } from "./quick-analysis.ts";
import { rules } from "./rules.ts";
import { scoring } from "./scoring.ts";
import { preferences } from "./settings.ts";
import { view } from "./view/index.ts";

export { cleared, type HexagonsLevel, type HexagonsState };

/**
 * The Hexagons puzzle: slide the numbered tiles into order. A move is a direction from `"0"` to `"5"`.
 *
 * @example
 * ```ts
 * const level = unwrap(deal(hexagons.dealer, { sizeX: 3, sizeY: 3 }, "a seed"));
 * const game = unwrap(Game.from(hexagons, { level }));
 * ```
 */
export const hexagons: Puzzle<HexagonsLevel, HexagonsState, HexagonsState, HexagonsUiState> = definePuzzle({
  id: "hexagons",
  instructions: [
    "Slide the tiles until they read in order from the top left, with the spaces last.",
    "With corners there are two spaces, and only a tile that touches both can move: drag it into either, or click it and then the space. Without corners there is one space: click or drag any tile in line with it, and the whole row slides.",
    "A right click clears the board to its opening position; in a game in progress it takes a double click.",
  ],
  insight: "Ticks the tiles that are in place.",
  rules,
  formats: [xhexagons],
  exercise,
  view,
  input,
  preferences,
  menu,
  scoring,
  dealer,
  legacyCli: async () => (await import("./original.ts")).original,
  skills: {
    printer: async () => (await import("./printer/index.ts")).printer,
    solver: async () => (await import("./solver/index.ts")).solver,
    environment: async () => (await import("./environment/index.ts")).environment,
    humanSolver: async () => (await import("./human-solver.ts")).humanSolver,
    hinter: async () => (await import("./hinter/index.ts")).hinter,
    generator: async () => (await import("./generator.ts")).generator,
    reviewer: async () => (await import("./reviewer.ts")).reviewer,
  },
  week,
  lesson: async () => (await import("./lesson.ts")).lesson,
  techniques: async () => (await import("./techniques/index.ts")).guide,
  editor: async () => (await import("./editor/index.ts")).editor,
  sample: () => ({ level: unwrap(dealer.deal({}, "sample")) }),
  analyse: quickAnalysis,
});
