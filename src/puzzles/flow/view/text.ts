// Writes a Flow board as plain text, with labels for the dots and box-drawing characters for the paths. A hole is
// `#` and a bridge is `+`, as in a file. Walls are heavy lines between the cells, and warps are arrows outside them.

import type { Overlay } from "../../../core/contract/report.ts";
import { opposite } from "../../../core/util/grid.ts";
import { range, rowsOf } from "../../../core/util/lists.ts";
import { BRIDGE, HOLE, WALL_CHARACTERS, WARP_ARROWS, writeFeatureLines } from "../formats/feature-lines.ts";
import { labelOf } from "../labels.ts";
import { type FlowState, NO_PAIR } from "../rules.ts";
import { symbolsOf } from "./overlay.ts";

/** The bit for each direction in which a path can leave a cell. A cell's exits are a sum of these bits. */
export const EXIT = { left: 1, up: 2, right: 4, down: 8 };

/** The character for a cell, indexed by its exits. */
export const PIPE_CHARACTERS = ".╴╵┘╶─└ ╷┐│ ┌";

/** The character for a bridge: empty, with a path across, with a path down, and with both. */
const BRIDGE_CHARACTERS = `${BRIDGE}┿╂╋`;

/** Returns the exits of each place. */
export function exitsOf({ graph, paths }: FlowState): Uint8Array {
  const exits = new Uint8Array(graph.size);
  for (const places of paths) {
    for (let index = 1; index < places.length; index++) {
      const direction = graph.directionBetween(places[index - 1], places[index]);
      exits[places[index - 1]] |= 1 << direction;
      exits[places[index]] |= 1 << opposite(direction);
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
  const { graph, endpoints, owners } = state;
  if (endpoints[cell] !== NO_PAIR) return labelOf(state.level, endpoints[cell]) + (symbol ?? "");
  if (graph.holes.has(cell)) return HOLE;
  if (!graph.laneOf(cell)) return symbol ?? pipes[exits];
  const [across, down] = graph.placesAt(cell).map((lane) => Number(owners[lane] !== NO_PAIR));
  return BRIDGE_CHARACTERS[across + 2 * down] + (symbol ?? "");
}

export function text(state: FlowState, overlay: Overlay = []): string[] {
  const { graph, level, width } = state;
  const [symbols, exits] = [symbolsOf(state, overlay), exitsOf(state)];
  const [LEFT, UP, RIGHT, DOWN] = range(4);
  // A wall needs a column of its own, which a label's mark may not take.
  const columns = columnsPerCell(state) + (level.walls ? 1 : 0);
  const warpArrow = (cell: number, direction: number) =>
    graph.sideOf(cell, direction) === "warp" ? WARP_ARROWS[direction] : " ";
  const margin = level.warps?.some(([one, other]) => one[1] === other[1]) ? " " : "";

  const cellInRow = (cell: number) => {
    const content = cellText(state, cell, exits[cell], symbols.get(cell));
    const gap = (exits[cell] & EXIT.right ? "─" : " ").repeat(columns - columnsOf(content));
    return content + (graph.sideOf(cell, RIGHT) === "wall" ? gap.slice(1) + WALL_CHARACTERS.upright : gap);
  };
  const belowCell = (cell: number) => {
    if (graph.sideOf(cell, DOWN) === "wall") return WALL_CHARACTERS.level.repeat(columns - 1);
    return graph.placesAt(cell).some((place) => exits[place] & EXIT.down) ? "│" : "";
  };
  const lineOf = (row: readonly number[], textOf: (cell: number) => string) =>
    margin.repeat(2) + row.map((cell) => textOf(cell).padEnd(columns)).join("");
  const arrowLine = (row: readonly number[], direction: number) =>
    [lineOf(row, (cell) => warpArrow(cell, direction))].filter((line) => line.trim());

  const rows = rowsOf(range(width * state.height), width);
  const lines = rows.flatMap((row) => [
    (margin && `${warpArrow(row[0], LEFT)}${exits[row[0]] & EXIT.left ? "─" : " "}`) +
      row.map(cellInRow).join("") +
      warpArrow(row[width - 1], RIGHT),
    ...(row.some((cell) => graph.sideOf(cell, DOWN) === "wall") ? [lineOf(row, belowCell)] : []),
  ]);
  const picture = [...arrowLine(rows[0], UP), ...lines, ...arrowLine(rows[rows.length - 1], DOWN)];
  return [...picture.map((line) => line.trimEnd()), ...writeFeatureLines(level)];
}
