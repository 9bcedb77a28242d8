// Turns keys, clicks and touches into Mines moves. It also defines the UI state: the keyboard cursor and the pressed
// cell.

import {
  type Action,
  type InputContext,
  type InputResult,
  isDrag,
  type PointerInput,
  type PuzzleInput,
  toggleAction,
} from "../../core/contract/input.ts";
import { adjacentCell, cellAt, cellName, DIRECTIONS, NO_CELL } from "../../core/util/grid.ts";
import { FLAG, HIDDEN, isOpen, neighboursOf, viewRows } from "./cells.ts";
import { writeMin } from "./formats/demine.ts";
import { fieldOf } from "./level.ts";
import type { MinesView } from "./rules.ts";
import { flagMode, showMines } from "./settings.ts";

/** The UI state of a Mines board. */
export interface MinesUiState {
  /** The cell under the keyboard cursor. It is undefined until the keyboard is used. */
  readonly cursor?: number;
  /** The cell that is being pressed, until the press makes a move or is cancelled. */
  readonly pressed?: number;
}

type MinesAction = Action<MinesView, MinesUiState>;

/** The hidden cells to draw as pressed: the pressed cell itself, or its neighbours if it is open. */
export function pressedCells(view: MinesView, { pressed }: MinesUiState): number[] {
  if (pressed === undefined || view.status !== "playing") return [];
  return (isOpen(view.cells[pressed]) ? neighboursOf(view, pressed) : [pressed]).filter(
    (cell) => view.cells[cell] === HIDDEN,
  );
}

/** The move for a verb on a cell. A chord is the only move on an open cell, so there every verb becomes a chord. */
const movesFor = (view: MinesView, verb: string, cell: number): string[] => [
  `${isOpen(view.cells[cell]) ? "chord" : verb} ${cellName(view, cell)}`,
];

const cancel = (ui: MinesUiState): MinesUiState => (ui.pressed === undefined ? ui : {});

function pointer(
  { type, at, press }: PointerInput,
  { seen, ui, settings }: InputContext<MinesView, MinesUiState>,
): InputResult<MinesUiState> {
  if (!press) return {};
  const cell = cellAt(seen, press.at);
  // A mouse may move within its cell and still click. A finger that moves is panning, and must not open a cell.
  const isPanning = isDrag(press) && (press.touch || cellAt(seen, at) !== cell);
  if (isPanning || cell === NO_CELL) return { ui: cancel(ui), pan: true };
  if (type === "down")
    return press.button === "right" ? { ui: {}, moves: movesFor(seen, "flag", cell) } : { ui: { pressed: cell } };
  if (ui.pressed === undefined) return {};
  const [tap, hold] = flagMode.of(settings) ? ["flag", "open"] : ["open", "flag"];
  if (type === "hold") return press.touch ? { ui: {}, moves: movesFor(seen, hold, cell) } : {};
  return type === "up" ? { ui: {}, moves: movesFor(seen, press.button === "middle" ? "chord" : tap, cell) } : {};
}

function describeCell(view: MinesView, cell: number): string {
  const shown = view.cells[cell];
  const words = isOpen(shown) ? shown : shown === HIDDEN ? "hidden" : shown === FLAG ? "flag" : "mine";
  return `${cellName(view, cell)}, ${words}`;
}

const arrows = DIRECTIONS.map(
  ({ name, key }, direction): MinesAction => ({
    label: `Cursor ${name}`,
    keys: [key],
    run({ seen, ui }) {
      const cursor = ui.cursor === undefined ? 0 : adjacentCell(seen, ui.cursor, direction);
      return cursor === NO_CELL ? {} : { ui: { cursor }, announce: describeCell(seen, cursor) };
    },
  }),
);

const atCursor = (label: string, keys: string[], verb: string): MinesAction => ({
  label,
  keys,
  run: ({ seen, ui: { cursor = 0 } }) => ({ ui: { cursor }, moves: movesFor(seen, verb, cursor) }),
});

/** The rows of the view, with any mines that a loss has revealed hidden again. */
const rowsWithoutMines = (view: MinesView): string[] =>
  viewRows(view, view.cells).map((row) => row.replace(/[*X]/g, "="));

export const input: PuzzleInput<MinesView, MinesUiState> = {
  initialUi: {},
  commandKeys: { undo: ["u"], restart: ["r", "F2"] },
  actions: [
    ...arrows,
    atCursor("Open or chord at the cursor", ["Space", "Enter"], "open"),
    atCursor("Flag at the cursor", ["f"], "flag"),
    { ...toggleAction(flagMode, ["m"], "Flag mode"), icon: "M7 21V3l12 5-12 5M4 21h8" },
    toggleAction(showMines, ["v"], "Show mines"),
    {
      label: "Copy the view as .min",
      keys: ["c", "Ctrl+c"],
      isExport: true,
      run: ({ seen }) => ({ copy: { what: "view", text: writeMin(seen, viewRows(seen, seen.cells)) } }),
    },
    {
      label: "Share the view without the mines",
      keys: [],
      isExport: true,
      run: ({ seen }) => ({ share: { level: { ...fieldOf(seen), view: rowsWithoutMines(seen) } } }),
    },
  ],
  pointer,
  cancel,
};
