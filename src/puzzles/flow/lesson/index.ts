// Flow's tutorial. Its four steps teach joining pairs, not crossing, and filling the board, and end with a whole level.
// The steps for boards with features are in feature-steps.ts.

import type { Lesson } from "../../../core/contract/lesson.ts";
import type { Point } from "../../../core/util/geometry.ts";
import { centreOf } from "../../../core/util/grid.ts";
import type { FlowUiState } from "../input/stroke.ts";
import { labelOf } from "../labels.ts";
import type { FlowLevel } from "../level.ts";
import { lineMark, MARK } from "../marks.ts";
import type { FlowState } from "../rules.ts";
import { readStroke } from "../strokes.ts";
import { pointOnStep, splitAtWarps } from "../view/lines.ts";
import { featureSteps } from "./feature-steps.ts";
import { dragInstructions, gameAndLead } from "./step.ts";

/** How far from a cell's centre the demonstrated pointer goes to enter a warp. It is just outside the board. */
const WARP_REACH = 0.62;

/** Returns the points of a drag through the centres of cells. The drag ends outside the board if it comes to a warp. */
function dragThrough(centres: readonly Point[]): Point[] {
  const parts = splitAtWarps(centres);
  if (parts.length === 1) return parts[0];
  const before = parts[0].slice(0, -1);
  return [...before, pointOnStep(before[before.length - 1], centres[before.length], WARP_REACH)];
}

const PATH_OF_B = [5, 9, 13, 12];
const PATH_OF_C = [3, 7, 11, 15, 14];

export const lesson: Lesson<FlowLevel, FlowState, FlowUiState> = {
  steps: [
    {
      title: "Join the pairs",
      text: "Every dot has a twin with the same colour and letter. Join each pair with a path.",
      instructions: dragInstructions("Drag from a dot to its twin."),
      successMessage: "Both pairs are joined.",
      ...gameAndLead({
        width: 4,
        height: 2,
        solution: [
          [0, 1, 2, 3],
          [4, 5, 6, 7],
        ],
      }),
    },
    {
      title: "No crossing",
      text: "Paths cannot cross. One that runs over another cuts it.",
      instructions: dragInstructions("Drag from A round the top of B."),
      successMessage: "A goes round, and B stays whole.",
      ...gameAndLead({
        width: 4,
        height: 4,
        solution: [[8, 4, 0, 1, 2, 6, 10], PATH_OF_B, PATH_OF_C],
        drawn: [PATH_OF_B, PATH_OF_C],
        kept: [1, 2],
      }),
    },
    {
      title: "Fill the board",
      text: "Both pairs are joined, but that is not enough. The paths must fill every cell.",
      instructions: dragInstructions("Drag from A again, the long way round."),
      successMessage: "No cell is empty, so the level is solved.",
      ...gameAndLead({
        width: 3,
        height: 3,
        solution: [
          [0, 1, 2, 5, 4, 3],
          [6, 7, 8],
        ],
        drawn: [
          [0, 3],
          [6, 7, 8],
        ],
      }),
    },
    {
      title: "A whole level",
      text: "Join all five pairs, and leave no cell empty. A path can be drawn again at any time.",
      instructions: dragInstructions("Drag from each dot to its twin."),
      successMessage: "Solved! That is all there is to the rules.",
      ...gameAndLead({
        width: 5,
        height: 5,
        solution: [
          [1, 0, 5, 10, 15, 20, 21],
          [2, 3, 4, 9, 14, 19],
          [8, 7, 6, 11, 16],
          [12, 17, 22],
          [13, 18, 23, 24],
        ],
      }),
    },
  ],
  levelRuleSteps: featureSteps,
  promptFor(state, [move]) {
    const stroke = readStroke(state, move);
    const cells = typeof stroke === "string" ? [] : stroke;
    const pair = state.endpoints[cells[0]];
    return {
      overlay: [lineMark(state, MARK.step, cells, pair)],
      description: `Draw ${labelOf(state.level, pair)} through ${move}.`,
      gesture: { kind: "drag", points: dragThrough(cells.map((cell) => centreOf(state, cell))) },
    };
  },
};
