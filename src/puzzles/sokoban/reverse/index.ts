// Sokoban's reverse play, in which the worker pulls the crates from the goals. This file assembles its rules, input and
// view into a puzzle of its own, which a front end plays like any other.
import { definePuzzle } from "../../../core/contract/define-puzzle.ts";
import type { ReversePlay } from "../../../core/contract/puzzle.ts";
import type { SokobanLevel } from "../level.ts";
import { marksOn, PULLED } from "../marks.ts";
import { preferences } from "../settings.ts";
import { rowsOfWarehouse, type Warehouse } from "../warehouse.ts";
import { reverseInput } from "./input.ts";
import { findMeeting } from "./meeting.ts";
import { reverseRules, reverseStart } from "./rules.ts";
import { reverseView } from "./view.ts";

export const reversePlay: ReversePlay<SokobanLevel, Warehouse> = {
  puzzleFor: (forward) =>
    definePuzzle({
      id: "sokoban",
      instructions: [
        "The crates start on the goals, and the worker pulls them. The rings show where your forward game has its crates. When the two games reach the same position, they are joined into a solution.",
        "Drag a crate to any square that it can be pulled to, or click it and then the square. Click a square to walk there. Before his first pull, the worker jumps to a square that he cannot walk to.",
        "The arrows step, and a step away from a crate pulls it. P switches pulling off and on, and Ctrl switches it for one step. J jumps to another area.",
      ],
      rules: reverseRules,
      formats: [],
      view: reverseView(forward),
      input: reverseInput,
      preferences,
      sample: () => ({ level: { rows: rowsOfWarehouse(forward) } }),
    }),
  findMeeting,
  marks(level, moves) {
    const played = reverseRules.play(reverseStart(level), moves);
    if (!played.ok) return [];
    const { crates, goals } = played.value;
    const squares = [...crates.keys()].filter((square) => crates[square] > goals[square]);
    return marksOn(played.value, squares, PULLED);
  },
};
