// The keys of Mines, and the `input` that joins them with the pointer.

import { type Action, type PuzzleInput, toggleAction } from "../../../core/contract/input.ts";
import { adjacentCell, cellAt, cellName, centreOf, DIRECTIONS, NO_CELL } from "../../../core/util/grid.ts";
import { FLAG, HIDDEN, isOpen, viewRows } from "../cells.ts";
import { writeMin } from "../formats/write-min.ts";
import { fieldOf } from "../level.ts";
import type { MinesView } from "../rules.ts";
import { flagMode, showMines } from "../settings.ts";
import { cancel, clickAt, type MinesUiState, pointer } from "./pointer.ts";

type MinesAction = Action<MinesView, MinesUiState>;

function describeCell(view: MinesView, cell: number): string {
  const shown = view.cells[cell];
  const hidden = view.questioned?.[cell] ? "question mark" : "hidden";
  const words = isOpen(shown) ? shown : shown === HIDDEN ? hidden : shown === FLAG ? "flag" : "mine";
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

/** Makes an action that clicks at the keyboard cursor, or under the mouse if the cursor is not showing. */
const atCursor = (label: string, keys: string[], verb: "open" | "flag"): MinesAction => ({
  label,
  keys,
  run(context) {
    const { seen, ui, mouseAt } = context;
    if (ui.cursor === undefined && mouseAt && cellAt(seen, mouseAt) !== NO_CELL)
      return { ui: {}, ...clickAt(mouseAt, verb, context) };
    const cursor = ui.cursor ?? 0;
    // Once a cell is open, a click on a cell that the player has not chosen could lose the game. So the cursor shows first.
    if (ui.cursor === undefined && seen.cells.some(isOpen))
      return { ui: { cursor }, announce: describeCell(seen, cursor) };
    return { ui: { cursor }, ...clickAt(centreOf(seen, cursor), verb, context) };
  },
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
