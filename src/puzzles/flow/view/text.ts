import { beside, DIRECTIONS } from "../../../core/grid.ts";
import { rowsOf } from "../../../core/lists.ts";
import type { Overlay } from "../../../core/report.ts";
import { pairName } from "../level.ts";
import { type FlowState, NO_PAIR } from "../rules.ts";
import { symbolsOf } from "./overlay.ts";

/** The directions in which a path leaves a cell, a bit each. */
export const EXIT = { left: 1, up: 2, right: 4, down: 8 };

/** By a cell's exits. */
export const PIPES = ".╴╵┘╶─└ ╷┐│ ┌";

export function exitsOf(state: FlowState): Uint8Array {
  const exits = new Uint8Array(state.owners.length);
  for (const cells of state.paths) {
    for (const [index, cell] of cells.entries()) {
      for (const direction of DIRECTIONS.keys()) {
        if ([cells[index - 1], cells[index + 1]].includes(beside(state, cell, direction)))
          exits[cell] |= 1 << direction;
      }
    }
  }
  return exits;
}

/** Room for the longest name and a mark. */
export const columnsPerCell = ({ paths }: FlowState): number => pairName(paths.length - 1).length + 1;

export function cellText(state: FlowState, cell: number, exits: number, symbol?: string, pipes = PIPES): string {
  const pair = state.endpoints[cell];
  return pair === NO_PAIR ? (symbol ?? pipes[exits]) : pairName(pair) + (symbol ?? "");
}

export function text(state: FlowState, overlay: Overlay = []): string[] {
  const [columns, symbols] = [columnsPerCell(state), symbolsOf(state, overlay)];
  const marks = Array.from(exitsOf(state), (exits, cell) =>
    cellText(state, cell, exits, symbols.get(cell)).padEnd(columns, exits & EXIT.right ? "─" : " "),
  );
  return rowsOf(marks, state.width).map((row) => row.join("").trimEnd());
}
