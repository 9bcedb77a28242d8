// Defines Sokoban's high scores. Each level has two: the fewest moves and the fewest pushes. In each, the other measure
// breaks ties.
import type { Scoring } from "../../core/contract/scoring.ts";
import type { SokobanLevel } from "./level.ts";
import type { Warehouse } from "./warehouse.ts";

export const scoring: Scoring<SokobanLevel, Warehouse> = {
  measures: [
    ["moves", "pushes"],
    ["pushes", "moves"],
  ],
  solverMeasure: "pushes",
  // The key ignores indentation, so that a level has the same high scores in any file.
  contestOf({ rows }) {
    const indent = Math.min(...rows.filter(Boolean).map((row) => row.search(/\S/)));
    return { key: rows.map((row) => row.slice(indent)).join("\n") };
  },
  figuresOf: ({ moves, pushes }) => ({ moves, pushes }),
};
