// The entry point of Flow, the puzzle in which paths join pairs of dots and fill a grid. It gathers the puzzle's parts.
// The large ones, such as the solver and the editor, are loaded on demand.

import { definePuzzle } from "../../core/contract/define-puzzle.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { levelRules } from "./board/level-rules.ts";
import { variants } from "./board/variants.ts";
import { week } from "./daily.ts";
import { exercise } from "./exercise.ts";
import { grid } from "./formats/grid.ts";
import { puzzlink } from "./formats/puzzlink.ts";
import { spec } from "./formats/spec.ts";
import { input } from "./input/index.ts";
import type { FlowUiState } from "./input/stroke.ts";
import type { FlowLevel } from "./level.ts";
import { menu } from "./menu.ts";
import { lazyPacks } from "./packs/feature-packs.ts";
import { packs, sample } from "./packs/index.ts";
import { quickAnalysis } from "./quick-analysis.ts";
import { type FlowState, rules } from "./rules.ts";
import { scoring } from "./scoring.ts";
import { preferences } from "./settings.ts";
import { view } from "./view/index.ts";

export type { FlowLevel, FlowState };

/**
 * The Flow puzzle: join each pair of dots with a path, so that the paths fill the board and do not cross.
 *
 * @example
 * ```ts
 * const level = { width: 3, height: 1, pairs: [[[0, 0], [2, 0]]] };
 * const game = unwrap(Game.from(flow, { level }));
 * game.play(["0,0 1,0 2,0"]);
 * ```
 */
export const flow: Puzzle<FlowLevel, FlowState, FlowState, FlowUiState> = definePuzzle({
  id: "flow",
  instructions: [
    "Join each pair of matching dots with a path. Paths may not cross, and together they must fill every cell.",
    "Drag from a dot to draw its path, or from a path to go on from there. Running over another path cuts that one; it grows back if you retreat before letting go. To use a warp, drag off the board through its arrows.",
    "With a mouse you can also click a dot, move, and click again.",
  ],
  insight: "Marks cells that are cut off and pairs that are blocked, and counts the solutions.",
  rules,
  formats: [spec, grid, puzzlink],
  exercise,
  view,
  input,
  preferences,
  menu,
  scoring,
  variants,
  levelRules,
  analyse: quickAnalysis,
  legacyCli: async () => (await import("./original.ts")).original,
  skills: {
    printer: async () => (await import("./printer/index.ts")).printer,
    solver: async () => (await import("./solver/index.ts")).solver,
    hinter: async () => (await import("./hinter/index.ts")).hinter,
    analyst: async () => (await import("./analyst.ts")).analyst,
    environment: async () => (await import("./environment/index.ts")).environment,
    generator: async () => (await import("./generator/index.ts")).generator,
  },
  week,
  techniques: async () => (await import("./techniques/index.ts")).guide,
  lesson: async () => (await import("./lesson/index.ts")).lesson,
  editor: async () => (await import("./editor/index.ts")).editor,
  packs,
  lazyPacks,
  sample,
});
