// Flow's tutorial. Its four steps teach joining pairs, not crossing, and filling the board, and end with a whole level.

import { ARROW_KEYS, type Guidance, type Lesson, type LessonStep } from "../../core/contract/lesson.ts";
import { centreOf } from "../../core/util/grid.ts";
import type { FlowUiState } from "./input/stroke.ts";
import { labelOf } from "./labels.ts";
import { type FlowLevel, levelFromCells } from "./level.ts";
import { lineMark, MARK } from "./marks.ts";
import { type FlowState, isJoined, joinedCount, rules } from "./rules.ts";
import { readStroke, strokeText } from "./strokes.ts";

/** The cells of a path from one dot of a pair to the other. Cells are numbered in reading order. */
type CellPath = readonly number[];

/** The board of one step of the tutorial. */
interface StepSetup {
  readonly width: number;
  readonly height: number;
  readonly solution: readonly CellPath[];
  /** The paths that are already drawn when the step begins. */
  readonly drawn?: readonly CellPath[];
  /** The pairs whose paths the player must leave whole. */
  readonly kept?: readonly number[];
}

/** Returns the message for a player who has cut a path that must stay, or has joined all pairs and left cells empty. */
function findFault(state: FlowState, { kept = [], drawn = [] }: StepSetup): Guidance | undefined {
  const cut = kept.find((pair) => !isJoined(state, state.paths[pair]));
  if (cut !== undefined) return { fault: `That cut the path of ${labelOf(state.level, cut)}. Go round it instead.` };
  const leavesCellsEmpty = state.strokes > drawn.length && joinedCount(state) === state.paths.length;
  return leavesCellsEmpty ? { fault: "Every pair is joined, but some cells are still empty." } : undefined;
}

/** Builds a step's game, and the function that leads the player to the next missing path of the solution. */
function gameAndLead(setup: StepSetup): Pick<LessonStep<FlowLevel, FlowState>, "game" | "guidance"> {
  const { solution, drawn = [] } = setup;
  const ends = solution.map((path) => [path[0], path[path.length - 1]]);
  return {
    game: { level: levelFromCells(setup, ends), moves: drawn.map((path) => strokeText(setup, path)) },
    guidance(state) {
      if (rules.status(state) === "won") return undefined;
      const missing = solution.filter(
        (path, pair) => ![`${path}`, `${path.toReversed()}`].includes(`${state.paths[pair]}`),
      );
      return findFault(state, setup) ?? { moves: [strokeText(state, missing[0])] };
    },
  };
}

const BY_KEYS = `Move to a dot with ${ARROW_KEYS}, press <Space>, and steer to its twin.`;

const dragInstructions = (instructions: string) => ({ touch: instructions, mouse: instructions, keys: BY_KEYS });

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
  promptFor(state, [move]) {
    const stroke = readStroke(state, move);
    const cells = typeof stroke === "string" ? [] : stroke;
    const pair = state.endpoints[cells[0]];
    return {
      overlay: [lineMark(state, MARK.step, cells, pair)],
      description: `Draw ${labelOf(state.level, pair)} through ${move}.`,
      gesture: { kind: "drag", points: cells.map((cell) => centreOf(state, cell)) },
    };
  },
};
