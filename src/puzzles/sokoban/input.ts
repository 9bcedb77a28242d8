// Turns keys, clicks, drags, swipes and pasted text into Sokoban moves. A click on the floor walks there. A crate is
// pushed by dragging it, or by clicking it and then a square.
import { dot, minus } from "../../core/geometry.ts";
import { beside, cellAt, DIRECTIONS, NO_CELL } from "../../core/grid.ts";
import { type Action, type Input, isDrag, type Pointer, type Reaction, type Situation } from "../../core/input.ts";
import { best } from "../../core/lists.ts";
import { HELP } from "../../core/record.ts";
import { capitalise } from "../../core/words.ts";
import { writeBoard } from "./formats/boards.ts";
import { readPastedMoves } from "./formats/lurd.ts";
import { reachReport } from "./quick-analysis.ts";
import { movesOfPushChain, type PushChain, pushesOf, walkTo } from "./routes.ts";
import { letterOf, rowsOfWarehouse, spell, type Warehouse } from "./warehouse.ts";

/** The UI state of Sokoban: the crate that the player has selected, if any. */
export interface SokobanHand {
  /** The crate that is being dragged or was clicked, and the pushes to every square that it can reach. */
  readonly held?: { readonly crate: number; readonly pushes: ReadonlyMap<number, PushChain> };
  /** The square under the pointer while a crate is held. */
  readonly over?: number;
}

type SokobanReaction = Reaction<SokobanHand>;

const NOTHING_HELD: SokobanReaction = { hand: {} };

const go = (warehouse: Warehouse, direction: number): SokobanReaction => ({
  ...NOTHING_HELD,
  moves: [letterOf(direction, warehouse.crates[beside(warehouse, warehouse.worker, direction)] === 1)],
});

function drop(warehouse: Warehouse, { held }: SokobanHand, square: number): SokobanReaction {
  const push = held?.pushes.get(square);
  if (push) return { ...NOTHING_HELD, moves: movesOfPushChain(warehouse, push) };
  return square === held?.crate ? NOTHING_HELD : { ...NOTHING_HELD, say: "The crate cannot be pushed there" };
}

function click(warehouse: Warehouse, hand: SokobanHand, square: number): SokobanReaction {
  if (hand.held?.pushes.has(square) || hand.held?.crate === square) return drop(warehouse, hand, square);
  if (warehouse.crates[square]) {
    const pushes = pushesOf(warehouse, square);
    if (pushes.size === 0) return { ...NOTHING_HELD, say: "That crate cannot be pushed now" };
    return { hand: { held: { crate: square, pushes } }, say: "Now choose one of the marked squares" };
  }
  if (square === NO_CELL || !warehouse.inside[square]) return NOTHING_HELD;
  const walk = walkTo(warehouse, square);
  return walk ? { ...NOTHING_HELD, moves: walk } : { ...NOTHING_HELD, say: "The worker cannot walk there" };
}

function pointer({ type, at, press }: Pointer, { seen, hand }: Situation<Warehouse, SokobanHand>): SokobanReaction {
  const over = cellAt(seen, at);
  if (!press) return hand.held && over !== hand.over ? { hand: { ...hand, over } } : {};
  if (press.button !== "left") return { pan: true };
  const from = cellAt(seen, press.at);
  if (!isDrag(press)) return type === "up" ? click(seen, hand, from) : {};

  if (seen.crates[from]) {
    const held = hand.held?.crate === from ? hand.held : { crate: from, pushes: pushesOf(seen, from) };
    return type === "up" ? drop(seen, { held }, over) : { hand: { held, over } };
  }
  if (!press.touch) return { pan: true };
  // A swipe with one finger takes a step. Panning the board takes two fingers.
  const swipe = best([...DIRECTIONS.keys()], (direction) => dot(minus(at, press.at), DIRECTIONS[direction]));
  return type === "up" ? go(seen, swipe) : {};
}

const arrows = DIRECTIONS.map(
  ({ name, key }, direction): Action<Warehouse, SokobanHand> => ({
    label: `Go ${name}`,
    keys: [key, `Numpad${"4862"[direction]}`],
    run: ({ seen }) => go(seen, direction),
  }),
);

export const input: Input<Warehouse, SokobanHand> = {
  emptyHand: {},
  commandKeys: { undo: ["u"], restart: ["r"] },
  actions: [
    ...arrows,
    { label: "Where can I reach?", keys: ["w"], button: "Reach", run: ({ seen }) => ({ report: reachReport(seen) }) },
    {
      label: "Copy the board",
      keys: ["c", "Ctrl+c"],
      exports: true,
      run: ({ seen }) => ({ copy: { what: "board", text: `${writeBoard(rowsOfWarehouse(seen)).join("\n")}\n` } }),
    },
    {
      label: "Copy the moves as LURD",
      keys: ["m"],
      exports: true,
      run: ({ moves }) => ({ copy: { what: "moves", text: moves().join("") } }),
    },
  ],
  pointer,
  cancel: (hand) => (hand.held ? {} : hand),
  paste(text, { seen }) {
    const moves = readPastedMoves(text);
    if (!moves) return undefined;
    if (!moves.ok) return { say: capitalise(moves.problem.cause) };
    const spelt = spell(seen, moves.value);
    return spelt
      ? { ...NOTHING_HELD, moves: spelt, help: HELP.pasted }
      : { say: "Those moves do not fit this position; restart first if they begin at the start" };
  },
};
