import { beside, cellAt, DIRECTIONS, NO_CELL, nameOf } from "../../core/grid.ts";
import {
  type Action,
  type Input,
  isDrag,
  type Pointer,
  type Reaction,
  type Situation,
  toggleAction,
} from "../../core/input.ts";
import { FLAG, HIDDEN, isOpen, neighboursOf, viewRows } from "./cells.ts";
import { writeMin } from "./formats/demine.ts";
import { fieldOf } from "./level.ts";
import type { MinesView } from "./rules.ts";
import { flagMode, showMines } from "./settings.ts";

export interface MinesHand {
  /** Shown once the keyboard is in use. */
  readonly cursor?: number;
  /** The cell under a press that has yet to act. */
  readonly pressed?: number;
}

type MinesAction = Action<MinesView, MinesHand>;

/** The hidden cells that sink under a press. */
export function pressedCells(view: MinesView, { pressed }: MinesHand): number[] {
  if (pressed === undefined || view.status !== "playing") return [];
  return (isOpen(view.cells[pressed]) ? neighboursOf(view, pressed) : [pressed]).filter(
    (cell) => view.cells[cell] === HIDDEN,
  );
}

/** An open cell can only be chorded, so whatever is done to one does that. */
const movesFor = (view: MinesView, verb: string, cell: number): string[] => [
  `${isOpen(view.cells[cell]) ? "chord" : verb} ${nameOf(view, cell)}`,
];

const cancel = (hand: MinesHand): MinesHand => (hand.pressed === undefined ? hand : {});

function pointer(
  { type, at, press }: Pointer,
  { seen, hand, settings }: Situation<MinesView, MinesHand>,
): Reaction<MinesHand> {
  if (!press) return {};
  const cell = cellAt(seen, press.at);
  // A mouse may slip within its cell. A finger that moves is panning, and must not open a mine by it.
  const isPanning = isDrag(press) && (press.touch || cellAt(seen, at) !== cell);
  if (isPanning || cell === NO_CELL) return { hand: cancel(hand), pan: true };
  if (type === "down")
    return press.button === "right" ? { hand: {}, moves: movesFor(seen, "flag", cell) } : { hand: { pressed: cell } };
  if (hand.pressed === undefined) return {};
  const [tap, hold] = flagMode.of(settings) ? ["flag", "open"] : ["open", "flag"];
  if (type === "hold") return press.touch ? { hand: {}, moves: movesFor(seen, hold, cell) } : {};
  return type === "up" ? { hand: {}, moves: movesFor(seen, press.button === "middle" ? "chord" : tap, cell) } : {};
}

function describeCell(view: MinesView, cell: number): string {
  const shown = view.cells[cell];
  const words = isOpen(shown) ? shown : shown === HIDDEN ? "hidden" : shown === FLAG ? "flag" : "mine";
  return `${nameOf(view, cell)}, ${words}`;
}

const arrows = DIRECTIONS.map(
  ({ name, key }, direction): MinesAction => ({
    label: `Cursor ${name}`,
    keys: [key],
    run({ seen, hand }) {
      const cursor = hand.cursor === undefined ? 0 : beside(seen, hand.cursor, direction);
      return cursor === NO_CELL ? {} : { hand: { cursor }, announce: describeCell(seen, cursor) };
    },
  }),
);

const atCursor = (label: string, keys: string[], verb: string): MinesAction => ({
  label,
  keys,
  run: ({ seen, hand: { cursor = 0 } }) => ({ hand: { cursor }, moves: movesFor(seen, verb, cursor) }),
});

/** What shows, without the mines that a loss has revealed. */
const rowsWithoutMines = (view: MinesView): string[] =>
  viewRows(view, view.cells).map((row) => row.replace(/[*X]/g, "="));

export const input: Input<MinesView, MinesHand> = {
  emptyHand: {},
  commandKeys: { undo: ["u"], restart: ["r", "F2"] },
  actions: [
    ...arrows,
    atCursor("Open or chord at the cursor", ["Space", "Enter"], "open"),
    atCursor("Flag at the cursor", ["f"], "flag"),
    toggleAction(flagMode, ["m"], "Flag mode"),
    { ...toggleAction(showMines, ["v"], "Show mines"), spoils: true },
    {
      label: "Copy the view as .min",
      keys: ["c", "Ctrl+c"],
      exports: true,
      run: ({ seen }) => ({ copy: { what: "view", text: writeMin(seen, viewRows(seen, seen.cells)) } }),
    },
    {
      label: "Share the view without the mines",
      keys: [],
      exports: true,
      run: ({ seen }) => ({ share: { level: { ...fieldOf(seen), view: rowsWithoutMines(seen) } } }),
    },
  ],
  pointer,
  cancel,
};
