// The analysis of a Hexagons position that needs no search: whether it is solvable, and which tiles are home. A tile is
// home when it is on its cell of the solved board.
import { type Report, solvabilityReport } from "../../core/contract/report.ts";
import { markForCell } from "./marks.ts";
import type { HexagonsState } from "./moves.ts";
import { unsolvableReason } from "./solvability.ts";

export const cellsAtHome = ({ tiles }: HexagonsState): number[] =>
  [...tiles.keys()].filter((cell) => tiles[cell] === cell + 1);

export function quickAnalysis(state: HexagonsState): Report {
  const { figures } = solvabilityReport(unsolvableReason(state));
  const overlay = cellsAtHome(state).map((cell) => markForCell(state.layout, cell, "home"));
  return { figures: [...figures, { key: "home", label: "Tiles at home", value: overlay.length }], overlay };
}
