// Builds one step of Flow's tutorial from its board and its solution.
import { ARROW_KEYS, type Guidance, type LessonStep } from "../../../core/contract/lesson.ts";
import { type FlowLayout, featuresOf } from "../board/features.ts";
import { labelOf } from "../labels.ts";
import { checkLevel, type FlowLevel, levelFromCells } from "../level.ts";
import { type FlowState, isJoined, joinedCount, rules } from "../rules.ts";
import { strokeText } from "../strokes.ts";

/** The cells of a path from one dot of a pair to the other. Cells are numbered in reading order. */
type CellPath = readonly number[];

/** The board of one step of the tutorial. */
interface StepSetup extends FlowLayout {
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
export function gameAndLead(setup: StepSetup): Pick<LessonStep<FlowLevel, FlowState>, "game" | "guidance"> {
  const { solution, drawn = [] } = setup;
  const ends = solution.map((path) => [path[0], path[path.length - 1]]);
  return {
    game: {
      level: checkLevel({ ...levelFromCells(setup, ends), ...featuresOf(setup) }),
      moves: drawn.map((path) => strokeText(setup, path)),
    },
    guidance(state) {
      if (rules.status(state) === "won") return undefined;
      const cellsOf = (pair: number) => state.paths[pair].map((place) => state.graph.cellOf(place));
      const missing = solution.filter(
        (path, pair) => ![`${path}`, `${path.toReversed()}`].includes(`${cellsOf(pair)}`),
      );
      return findFault(state, setup) ?? { moves: [strokeText(state, missing[0])] };
    },
  };
}

const BY_KEYS = `Move to a dot with ${ARROW_KEYS}, press <Space>, and steer to its twin.`;

export const dragInstructions = (instructions: string) => ({ touch: instructions, mouse: instructions, keys: BY_KEYS });
