// The Mines puzzle, which is Minesweeper. This file gathers its parts into one `Puzzle`. The solver and the other
// skills, the lesson, the techniques and the editor are loaded on demand.

import { definePuzzle } from "../../core/contract/define-puzzle.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { week } from "./daily.ts";
import { exercise } from "./exercise.ts";
import { bum, min } from "./formats/demine.ts";
import { mbf } from "./formats/mbf.ts";
import { mine } from "./formats/mine.ts";
import { tatham } from "./formats/tatham.ts";
import { input } from "./input/index.ts";
import type { MinesUiState } from "./input/pointer.ts";
import type { MinesLevel } from "./level.ts";
import { dealer, menu } from "./menu.ts";
import { replayFormats } from "./replays/index.ts";
import { type MinesState, type MinesView, rules } from "./rules.ts";
import { scoring } from "./scoring.ts";
import { preferences } from "./settings.ts";
import { view } from "./view/index.ts";

export type { MinesLevel, MinesState, MinesView };

const SAMPLE_LAYOUT = ["*...*..", "......*", ".*.....", ".......", "......*", "*....*.", "......."];

/**
 * The Mines puzzle: open every safe cell, guided by the numbers of neighbouring mines.
 *
 * @example
 * ```ts
 * const level = unwrap(deal(mines.dealer, { width: 9, height: 9, mines: 10 }, "a seed"));
 * const game = unwrap(Game.from(mines, { level }));
 * game.play(["open 4,4"]);
 * ```
 */
export const mines: Puzzle<MinesLevel, MinesState, MinesView, MinesUiState> = definePuzzle({
  id: "mines",
  instructions: [
    "Open every cell that holds no mine. A number tells how many of the eight cells around it do. The counters show the mines that are not yet flagged, and the seconds; the face restarts the game.",
    "Click a cell to open it, and hold it to place a flag; in flag mode it is the other way round. Click a number that has all its flags to open the rest around it.",
    "A right click or Ctrl+click places a flag too, and both buttons together open the rest around a number. Space opens and F flags the cell under the mouse, or at the cursor that the arrows move. Drag with Shift to move a large board.",
  ],
  insight: "Gives each hidden cell's chance of a mine.",
  rules,
  formats: [bum, min, mbf, mine, tatham],
  replayFormats,
  exercise,
  view,
  input,
  preferences,
  menu,
  scoring,
  dealer,
  skills: {
    printer: async () => (await import("./printer/index.ts")).printer,
    solver: async () => (await import("./solver/index.ts")).solver,
    hinter: async () => (await import("./hinter/index.ts")).hinter,
    environment: async () => (await import("./environment/index.ts")).environment,
    generator: async () => (await import("./generator/index.ts")).generator,
    analyst: async () => (await import("./analyst.ts")).analyst,
    reviewer: async () => (await import("./reviewer/index.ts")).reviewer,
    progressFigures: async () => (await import("./progress-figures.ts")).progressFigures,
    levelFigures: async () => (await import("./level-figures.ts")).levelFigures,
  },
  week,
  timeline: () => import("./replays/frames.ts"),
  lesson: async () => (await import("./lesson.ts")).lesson,
  techniques: async () => (await import("./techniques/index.ts")).guide,
  editor: async () => (await import("./editor/index.ts")).editor,
  sample: () => ({
    level: { width: 7, height: 7, mines: 7, layout: SAMPLE_LAYOUT },
    moves: ["open 3,3", "flag 1,2", "flag 5,5"],
  }),
});
