// Turns keys, clicks, drags, swipes and pasted text into Sokoban moves. A click on the floor walks there. A crate is
// pushed by dragging it, or by clicking it and then a square.

import {
  type Action,
  type InputContext,
  type InputResult,
  isDrag,
  type PointerInput,
  type PuzzleInput,
} from "../../core/contract/input.ts";
import { HELP } from "../../core/game/record.ts";
import { dot, minus } from "../../core/util/geometry.ts";
import { adjacentCell, cellAt, DIRECTIONS, NO_CELL } from "../../core/util/grid.ts";
import { maxBy } from "../../core/util/lists.ts";
import { capitalise } from "../../core/util/text.ts";
import { writeBoard } from "./formats/boards.ts";
import { readPastedMoves } from "./formats/lurd.ts";
import { reachReport } from "./quick-analysis.ts";
import { movesOfPushChain, type PushChain, pushesOf, walkTo } from "./routes.ts";
import { letterOf, rowsOfWarehouse, type Warehouse, withPushCase } from "./warehouse.ts";

/** The UI state of Sokoban: the crate that the player has selected, if any. */
export interface SokobanUiState {
  /** The crate that is being dragged or was clicked, and the pushes to every square that it can reach. */
  readonly held?: { readonly crate: number; readonly pushes: ReadonlyMap<number, PushChain> };
  /** The square under the pointer while a crate is held. */
  readonly over?: number;
}

type SokobanInputResult = InputResult<SokobanUiState>;

const NOTHING_HELD: SokobanInputResult = { ui: {} };

const go = (warehouse: Warehouse, direction: number): SokobanInputResult => ({
  ...NOTHING_HELD,
  moves: [letterOf(direction, warehouse.crates[adjacentCell(warehouse, warehouse.worker, direction)] === 1)],
});

function drop(warehouse: Warehouse, { held }: SokobanUiState, square: number): SokobanInputResult {
  const push = held?.pushes.get(square);
  if (push) return { ...NOTHING_HELD, moves: movesOfPushChain(warehouse, push) };
  return square === held?.crate ? NOTHING_HELD : { ...NOTHING_HELD, say: "The crate cannot be pushed there" };
}

function click(warehouse: Warehouse, ui: SokobanUiState, square: number): SokobanInputResult {
  if (ui.held?.pushes.has(square) || ui.held?.crate === square) return drop(warehouse, ui, square);
  if (warehouse.crates[square]) {
    const pushes = pushesOf(warehouse, square);
    if (pushes.size === 0) return { ...NOTHING_HELD, say: "That crate cannot be pushed now" };
    return { ui: { held: { crate: square, pushes } }, say: "Now choose one of the marked squares" };
  }
  if (square === NO_CELL || !warehouse.inside[square]) return NOTHING_HELD;
  const walk = walkTo(warehouse, square);
  return walk ? { ...NOTHING_HELD, moves: walk } : { ...NOTHING_HELD, say: "The worker cannot walk there" };
}

function pointer(
  { type, at, press }: PointerInput,
  { seen, ui }: InputContext<Warehouse, SokobanUiState>,
): SokobanInputResult {
  const over = cellAt(seen, at);
  if (!press) return ui.held && over !== ui.over ? { ui: { ...ui, over } } : {};
  if (press.button !== "left") return { pan: true };
  const from = cellAt(seen, press.at);
  if (!isDrag(press)) return type === "up" ? click(seen, ui, from) : {};

  if (seen.crates[from]) {
    const held = ui.held?.crate === from ? ui.held : { crate: from, pushes: pushesOf(seen, from) };
    return type === "up" ? drop(seen, { held }, over) : { ui: { held, over } };
  }
  if (!press.touch) return { pan: true };
  // A swipe with one finger takes a step. Panning the board takes two fingers.
  const swipe = maxBy([...DIRECTIONS.keys()], (direction) => dot(minus(at, press.at), DIRECTIONS[direction]));
  return type === "up" ? go(seen, swipe) : {};
}

const arrows = DIRECTIONS.map(
  ({ name, key }, direction): Action<Warehouse, SokobanUiState> => ({
    label: `Go ${name}`,
    keys: [key, `Numpad${"4862"[direction]}`],
    run: ({ seen }) => go(seen, direction),
  }),
);

export const input: PuzzleInput<Warehouse, SokobanUiState> = {
  initialUi: {},
  commandKeys: { undo: ["u"], restart: ["r"] },
  actions: [
    ...arrows,
    {
      label: "Where can I reach?",
      keys: ["w"],
      button: "Reach",
      icon: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
      run: ({ seen }) => ({ report: reachReport(seen) }),
    },
    {
      label: "Copy the board",
      keys: ["c", "Ctrl+c"],
      isExport: true,
      run: ({ seen }) => ({ copy: { what: "board", text: `${writeBoard(rowsOfWarehouse(seen)).join("\n")}\n` } }),
    },
    {
      label: "Copy the moves as LURD",
      keys: ["m"],
      isExport: true,
      run: ({ moves }) => ({ copy: { what: "moves", text: moves().join("") } }),
    },
  ],
  pointer,
  cancel: (ui) => (ui.held ? {} : ui),
  paste(text, { seen }) {
    const moves = readPastedMoves(text);
    if (!moves) return undefined;
    if (!moves.ok) return { say: capitalise(moves.problem.cause) };
    const spelt = withPushCase(seen, moves.value);
    return spelt
      ? { ...NOTHING_HELD, moves: spelt, help: HELP.pasted }
      : { say: "Those moves do not fit this position; restart first if they begin at the start" };
  },
};
