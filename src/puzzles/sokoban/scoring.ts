import type { Scoring } from "../../core/scoring.ts";
import type { SokobanLevel } from "./level.ts";
import type { Warehouse } from "./warehouse.ts";

export const scoring: Scoring<SokobanLevel, Warehouse> = {
  measures: [
    ["moves", "pushes"],
    ["pushes", "moves"],
  ],
  // A level is the same in any file, however far that indents it.
  contestOf({ rows }) {
    const indent = Math.min(...rows.filter(Boolean).map((row) => row.search(/\S/)));
    return { key: rows.map((row) => row.slice(indent)).join("\n") };
  },
  figuresOf: ({ moves, pushes }) => ({ moves, pushes }),
};
