// Masterball, a twisty puzzle on a sphere that is cut into wedges and rings, after xmball. This file gathers the
// puzzle's parts. The solver and the other large parts are loaded on demand.

import { definePuzzle } from "../../core/contract/define-puzzle.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { week } from "./daily.ts";
import { exercise } from "./exercise.ts";
import { xmball, xmballOld } from "./formats/xmball.ts";
import { input } from "./input/index.ts";
import type { MasterballUiState } from "./input/ui-state.ts";
import { type MasterballLevel, solved } from "./level.ts";
import { dealer, menu } from "./menu.ts";
import { quickAnalysis } from "./quick-analysis.ts";
import { rules } from "./rules.ts";
import { scoring } from "./scoring.ts";
import { preferences } from "./settings.ts";
import type { MasterballState } from "./state.ts";
import { view } from "./view/index.ts";

export { type MasterballLevel, type MasterballState, solved };

/**
 * The Masterball puzzle: turn the rings and flip the halves of a ball until each wedge has one colour.
 *
 * @example
 * ```ts
 * const level = unwrap(deal(masterball.dealer, { wedges: 8, rings: 4 }, "a seed"));
 * const game = unwrap(Game.from(masterball, { level }));
 * ```
 */
export const masterball: Puzzle<MasterballLevel, MasterballState, MasterballState, MasterballUiState> = definePuzzle({
  id: "masterball",
  instructions: [
    "Make every wedge one colour from pole to pole. In orient mode the numbers must also lie in one hemisphere, in clockwise order.",
    "Drag a piece along its ring to turn the ring. Drag it up or down to flip the half from that piece to the nearer edge of the ball. A drag just beside a cut flips the half on that side of the cut. Drag back to take a move back. The two polar views work the same way. To play without dragging, tap or click a piece, and use the round buttons. Drag beside the ball to look around it, and tap or click there twice to straighten the view. Practice starts from a solved ball, and never ends.",
    "With Shift, any drag looks around. With Ctrl, a drag or a key moves the whole ball, which does not count as a move. Keys act on the piece under the pointer or the cursor, in the directions of the polar views.",
    "The middle button switches practice, and the right button randomizes; in a game in progress each takes a double click.",
  ],
  insight: "Ticks the pieces that are in place.",
  rules,
  formats: [xmball, xmballOld],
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
    humanSolver: async () => (await import("./human-solver.ts")).humanSolver,
    hinter: async () => (await import("./hinter/index.ts")).hinter,
    environment: async () => (await import("./environment/index.ts")).environment,
    generator: async () => (await import("./generator.ts")).generator,
    reviewer: async () => (await import("./reviewer.ts")).reviewer,
  },
  week,
  lesson: async () => (await import("./lesson.ts")).lesson,
  techniques: async () => (await import("./techniques/index.ts")).guide,
  editor: async () => (await import("./editor/index.ts")).editor,
  sample: () => ({ level: solved({ wedges: 8, rings: 4, orient: false }), moves: ["0 1 13 0", "5 0 0 0", "0 0 23 0"] }),
  analyse: quickAnalysis,
});
