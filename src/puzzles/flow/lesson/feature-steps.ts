// The steps of Flow's tutorial that teach holes, walls, bridges, warps and the Numberlink rule.
import { ARROW_KEYS, type LessonStep } from "../../../core/contract/lesson.ts";
import type { FeatureField } from "../board/features.ts";
import type { FlowLevel } from "../level.ts";
import type { FlowState } from "../rules.ts";
import { dragInstructions, gameAndLead } from "./step.ts";

export const featureSteps: Readonly<Record<FeatureField, LessonStep<FlowLevel, FlowState>>> = {
  holes: {
    title: "Holes",
    text: "A hatched cell is a hole. It is not part of the board, so no path enters it, and it need not be filled.",
    instructions: dragInstructions("Drag from A round the hole."),
    successMessage: "Every cell but the hole is filled.",
    ...gameAndLead({
      width: 3,
      height: 3,
      holes: [[1, 1]],
      solution: [
        [3, 0, 1, 2, 5],
        [6, 7, 8],
      ],
      drawn: [[6, 7, 8]],
      kept: [1],
    }),
  },
  walls: {
    title: "Walls",
    text: "A heavy line between two cells is a wall. No path can go through it.",
    instructions: dragInstructions("Drag from A round the end of the wall."),
    successMessage: "A goes round the wall.",
    ...gameAndLead({
      width: 3,
      height: 2,
      walls: [
        [
          [0, 0],
          [0, 1],
        ],
        [
          [1, 0],
          [1, 1],
        ],
      ],
      solution: [[0, 1, 2, 5, 4, 3]],
    }),
  },
  bridges: {
    title: "Bridges",
    text: "A bridge has two lanes, so paths can cross there. A path goes straight through, and both lanes must be filled.",
    instructions: dragInstructions("Drag from A straight across the bridge."),
    successMessage: "A goes over, and B goes under.",
    ...gameAndLead({
      width: 3,
      height: 3,
      bridges: [[1, 1]],
      solution: [
        [0, 3, 4, 5, 8],
        [2, 1, 4, 7, 6],
      ],
      drawn: [[2, 1, 4, 7, 6]],
      kept: [1],
    }),
  },
  warps: {
    title: "Warps",
    text: "Arrows in the edge mark a warp. A path that leaves the board there comes back in at the opposite edge.",
    instructions: {
      ...dragInstructions("Drag from A off the board, through the arrows, and let go."),
      keys: `Move to A with ${ARROW_KEYS}, press <Space>, and steer off the board through the arrows.`,
    },
    successMessage: "A is joined through the warp. If a path has further to go, drag on from where it comes in.",
    ...gameAndLead({
      width: 4,
      height: 3,
      warps: [
        [
          [0, 1],
          [3, 1],
        ],
      ],
      solution: [
        [1, 0, 4, 7],
        [3, 2, 6, 5],
        [8, 9, 10, 11],
      ],
      drawn: [
        [3, 2, 6, 5],
        [8, 9, 10, 11],
      ],
      kept: [1, 2],
    }),
  },
  fill: {
    title: "The Numberlink rule",
    text: "In a Numberlink, cells may stay empty. The level is solved as soon as every pair is joined.",
    instructions: dragInstructions("Drag from each dot to its twin."),
    successMessage: "Both pairs are joined, and that is enough.",
    ...gameAndLead({
      width: 3,
      height: 3,
      fill: false,
      solution: [
        [0, 1, 2],
        [6, 7, 8],
      ],
    }),
  },
};
