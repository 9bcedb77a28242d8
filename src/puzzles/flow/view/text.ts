// Writes a Flow board as plain text, with labels for the dots and box-drawing characters for the paths.

import type { Overlay } from "../../../core/contract/report.ts";
import { adjacentCell, DIRECTIONS } from "../../../core/util/grid.ts";
import { rowsOf } from "../../../core/util/lists.ts";
import { labelOf } from "../labels.ts";
import { type FlowState, NO_PAIR } from "../rules.ts";
import { symbolsOf } from "./overlay.ts";

/** The bit for each direction in which a path can leave a cell. A cell's exits are a sum of these bits. */
export const EXIT = { left: 1, up: 2, right: 4, down: 8 };

/** The character for a cell, indexed by its exits. */
export const PIPE_CHARACTERS = ".╴╵┘╶─└ ╷┐│ ┌";

export function exitsOf(state: FlowState): Uint8Array {
  const exits = new Uint8Array(state.owners.length);
  for (const cells of state.paths) {
    for (const [index, cell] of cells.entries()) {
      for (const direction of DIRECTIONS.keys()) {
        if ([cells[index - 1], cells[index + 1]].includes(adjacentCell(state, cell, direction)))
          exits[cell] |= 1 << direction;
      }
    }
  }
  return exits;
}

/** Emoji and East Asian characters, which a terminal shows two columns wide. */
const WIDE = /[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\uff01-\uff60]/gu;

/** Returns how many columns a label takes in a terminal. */
export const columnsOf = (label: string): number => [...label.replace(WIDE, "__")].length;

/** Returns the width of a cell in text, which has room for the longest label and a mark. */
export const columnsPerCell = ({ level, paths }: FlowState): number =>
  Math.max(...paths.map((_, pair) => columnsOf(labelOf(level, pair)))) + 1;

export function cellText(
  state: FlowState,
  cell: number,
  exits: number,
  symbol?: string,
  pipes = PIPE_CHARACTERS,
): string {
  const pair = state.endpoints[cell];
  return pair === NO_PAIR ? (symbol ?? pipes[exits]) : labelOf(state.level, pair) + (symbol ?? "");
}

export function text(state: FlowState, overlay: Overlay = []): string[] {
  const [columns, symbols] = [columnsPerCell(state), symbolsOf(state, overlay)];
  const marks = Array.from(exitsOf(state), (exits, cell) => {
    const content = cellText(state, cell, exits, symbols.get(cell));
    return content + (exits & EXIT.right ? "─" : " ").repeat(columns - columnsOf(content));
  });
  return rowsOf(marks, state.width).map((row) => row.join("").trimEnd());
}
