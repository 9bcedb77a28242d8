// How Flow games compete for high scores. Each level is a contest, which the fewest strokes win, and then the best
// time.
import type { Scoring } from "../../core/contract/scoring.ts";
import { featureKeys } from "./board/features.ts";
import { type FlowLevel, pairCells } from "./level.ts";
import type { FlowState } from "./rules.ts";

export const scoring: Scoring<FlowLevel, FlowState> = {
  // A perfect game has one move for each pair. After that, only the time can improve.
  measures: [["moves", "time"]],
  // Formats list the pairs and their ends in different orders. Sorting them gives a level one key in all formats.
  contestOf(level) {
    const pairs = pairCells(level).map((ends) => ends.toSorted((a, b) => a - b));
    const size = `${level.width}x${level.height}`;
    return { key: [size, ...pairs.toSorted(([a], [b]) => a - b), ...featureKeys(level)].join(" ") };
  },
  figuresOf: ({ strokes }, elapsedMs) => ({ moves: strokes, time: Math.round(elapsedMs) }),
};
