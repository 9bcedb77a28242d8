import { type Report, solvabilityReport } from "../../core/report.ts";
import { markAt } from "./marks.ts";
import type { HexagonsState } from "./moves.ts";
import { obstacle } from "./solvability.ts";

export const cellsAtHome = ({ tiles }: HexagonsState): number[] =>
  [...tiles.keys()].filter((cell) => tiles[cell] === cell + 1);

export function glance(state: HexagonsState): Report {
  const { figures } = solvabilityReport(obstacle(state));
  const overlay = cellsAtHome(state).map((cell) => markAt(state.layout, cell, "home"));
  return { figures: [...figures, { key: "home", label: "Tiles at home", value: overlay.length }], overlay };
}
