// Sokoban, the puzzle in which a worker pushes crates onto goals. This file assembles its parts into the `Puzzle` that
// the front ends use. The large parts, such as the solver and the editor, are loaded on demand.

import { definePuzzle } from "../../core/contract/define-puzzle.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { week } from "./daily.ts";
import { exercise } from "./exercise.ts";
import { slc } from "./formats/slc.ts";
import { sok, xsb } from "./formats/sok.ts";
import { input, type SokobanUiState } from "./input.ts";
import type { SokobanLevel } from "./level.ts";
import { menu } from "./menu.ts";
import { firstSteps, hundredRooms, sample } from "./packs/index.ts";
import { quickAnalysis } from "./quick-analysis.ts";
import { reversePlay } from "./reverse/index.ts";
import { rules } from "./rules.ts";
import { scoring } from "./scoring.ts";
import { preferences } from "./settings.ts";
import { symmetry } from "./symmetry/index.ts";
import { view } from "./view/index.ts";
import type { Warehouse } from "./warehouse.ts";

export type { SokobanLevel, Warehouse };

/**
 * The Sokoban puzzle: push every crate onto a goal. A move is `"l"`, `"u"`, `"r"` or `"d"`.
 *
 * @example
 * ```ts
 * const game = unwrap(Game.from(sokoban, { level: { rows: ["#####", "#@$.#", "#####"] } }));
 * game.play(["r"]);
 * ```
 */
export const sokoban: Puzzle<SokobanLevel, Warehouse, Warehouse, SokobanUiState> = definePuzzle({
  id: "sokoban",
  instructions: [
    "Push every crate onto a goal. The worker pushes one crate at a time, and never pulls.",
    "Click a square to walk there, or swipe to take a step. Drag a crate to any square that it can be pushed to, or click it and then the square. With a finger, hold the crate for a moment before you drag it.",
    "The arrows step. W marks every square that the worker can reach, and the crates that he can walk up to, until the next key. Paste a board to play it, or LURD moves to make them.",
  ],
  insight: "Shades where the worker can walk, and crosses the squares from which no crate can reach a goal.",
  rules,
  formats: [sok, xsb, slc],
  exercise,
  view,
  input,
  preferences,
  menu,
  scoring,
  symmetry,
  reversePlay,
  skills: {
    printer: async () => (await import("./printer/index.ts")).printer,
    solver: async () => (await import("./solver/index.ts")).solver,
    hinter: async () => (await import("./hinter/index.ts")).hinter,
    environment: async () => (await import("./environment/index.ts")).environment,
    generator: async () => (await import("./generator/index.ts")).generator,
    analyst: async () => (await import("./analyst.ts")).analyst,
    deadEndDetector: async () => (await import("./dead-end-detector.ts")).deadEndDetector,
    reviewer: async () => (await import("./reviewer.ts")).reviewer,
    optimiser: async () => (await import("./optimiser/index.ts")).optimiser,
  },
  splitsSearch: true,
  week,
  lesson: async () => (await import("./lesson.ts")).lesson,
  techniques: async () => (await import("./techniques/index.ts")).guide,
  editor: async () => (await import("./editor/index.ts")).editor,
  packs: [firstSteps, hundredRooms],
  sample,
  analyse: quickAnalysis,
});
