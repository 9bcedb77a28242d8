// What bots and AI agents are told about Flow: its rules, how to read the board, and how to write a move.
import { boardText, type Exercise, movesMatching } from "../../core/contract/exercise.ts";
import { hasFeatures } from "./board/features.ts";
import { spec } from "./formats/spec.ts";
import { type FlowLevel, withoutLabels } from "./level.ts";
import { type FlowState, rules } from "./rules.ts";

const specText = boardText(rules, spec);

export const exercise: Exercise<FlowLevel, FlowState, never> = {
  briefing: {
    rules:
      "Join each pair of endpoints with a path of cells that share sides. Paths may not cross or pass over another pair's endpoint, and together they must fill every cell, unless the board has `fill: false`.",
    board:
      "`pairs` has each pair's two endpoints as [x, y], from 0 at the top left, and `paths` the cells drawn for each. In the grid the pairs are lettered in that order, unless the level has labels of its own. A dot is an empty cell. A board may also have `holes`, which are cells that no path can use; `walls`, each between two cells; `warps`, each of which makes two cells on opposite edges neighbours; and `bridges`, which are cells with a lane across and a lane down. A path goes straight over a bridge, and both lanes count as cells to fill. In the grid a hole is `#`, an empty bridge is `+`, a wall is a heavy line, and the arrows outside it are the ends of warps.",
    notation:
      'A move is a stroke: cells as x,y with spaces between, each beside the last, such as "0,4 0,3 0,2". It starts on an endpoint, which begins that path afresh, or on a path, which it continues from there. Drawing over another path cuts that one. A solution is one whole stroke for each pair.',
  },
  // A flowfree spec cannot hold features such as bridges, so such a level is given as JSON.
  readMoves: movesMatching(/\d{1,9},\d{1,9}(?: \d{1,9},\d{1,9})*/g),
  text: (seen) => (hasFeatures(seen.level) ? `${JSON.stringify(withoutLabels(seen.level))}\n` : specText(seen)),
  maxMoves: ({ width, height }) => 1000 + 100 * width * height,
};
