import type { Scoring } from "../../core/scoring.ts";
import { type FlowLevel, pairCells } from "./level.ts";
import type { FlowState } from "./rules.ts";

export const scoring: Scoring<FlowLevel, FlowState> = {
  // A perfect game has a stroke for each pair, and after that only the time can improve.
  measures: [["moves", "time"]],
  // A level is the same in any format, in whatever order that lists the pairs and their ends.
  contestOf(level) {
    const pairs = pairCells(level).map((ends) => ends.toSorted((a, b) => a - b));
    return { key: [`${level.width}x${level.height}`, ...pairs.toSorted(([a], [b]) => a - b)].join(" ") };
  },
  figuresOf: ({ strokes }, elapsedMs) => ({ moves: strokes, time: Math.round(elapsedMs) }),
};
