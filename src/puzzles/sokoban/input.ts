// Turns keys, clicks, drags, swipes and pasted text into Sokoban moves. A click on the floor walks there, and so does a
// drag of the worker. A crate is pushed by dragging it, or by clicking it and then a square. A quick swipe takes one step,
// wherever it starts.

import {
  type Action,
  type InputResult,
  isDrag,
  type PointerInput,
  type PointerPress,
  type PuzzleInput,
} from "../../core/contract/input.ts";
import { HELP } from "../../core/game/record.ts";
import { dot, minus, type Point } from "../../core/util/geometry.ts";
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
  /** Set if the crate was picked up by the press that is under way, and not by an earlier click. */
  readonly isLifted?: boolean;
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
  if (walk) return { ...NOTHING_HELD, moves: walk };
  return ui.held ? drop(warehouse, ui, square) : { ...NOTHING_HELD, say: "The worker cannot walk there" };
}

/**
 * A finger that lifts sooner than this has swiped. One that stays down for longer picks up the crate that it began on.
 * It is just under the time of a long press, so that holding a crate picks it up too.
 */
const LONGEST_SWIPE_MS = 350;

/** Only a quick finger swipes. A mouse never does. */
const maySwipe = ({ touch, ms }: PointerPress): boolean => touch && ms < LONGEST_SWIPE_MS;

/** What the gestures do in one way of playing, such as pushing or pulling. */
interface GestureEffects<UiState> {
  /** Returns the squares that a crate can be taken to, with the way to each. */
  destinationsOf(crate: number): ReadonlyMap<number, PushChain>;
  click(square: number): InputResult<UiState>;
  /** Puts the crate that is held in `ui` down on a square. */
  drop(ui: UiState, square: number): InputResult<UiState>;
  step(direction: number): InputResult<UiState>;
}

/** A swipe strays sideways by less than this share of its length. A drag that strays further has turned a corner. */
const LEAST_BEND = 0.45;

/**
 * Returns whether a drag from the worker leads him to a square, rather than being a swipe. A straight drag into a crate
 * is a swipe, because it is meant to push.
 */
function leadsWorker(warehouse: Warehouse, at: Point, press: PointerPress, direction: number): boolean {
  const [from, to] = [warehouse.worker, cellAt(warehouse, at)];
  if (cellAt(warehouse, press.at) !== from || to === from) return false;
  const lengths = [Math.abs(at.x - press.at.x), Math.abs(at.y - press.at.y)];
  const hasLeftLine = Math.floor(at.x) !== Math.floor(press.at.x) && Math.floor(at.y) !== Math.floor(press.at.y);
  if (hasLeftLine && Math.min(...lengths) > LEAST_BEND * Math.max(...lengths)) return true;
  const isFloor = warehouse.inside[to] === 1 && !warehouse.crates[to];
  return !maySwipe(press) && isFloor && !warehouse.crates[adjacentCell(warehouse, from, direction)];
}

/** Decides whether a pointer event is part of a click, a swipe or a drag of a crate, and returns its effect. */
export function resolveGesture<UiState extends SokobanUiState>(
  { type, at, press }: PointerInput,
  { seen, ui }: { readonly seen: Warehouse; readonly ui: UiState },
  effects: GestureEffects<UiState>,
): InputResult<UiState> {
  const over = cellAt(seen, at);
  if (!press) return ui.held && over !== ui.over ? { ui: { ...ui, over } } : {};
  if (press.button !== "left") return { pan: true };
  const from = cellAt(seen, press.at);
  const selected = ui.held?.crate === from ? ui.held : undefined;
  const isDeliberate = !maySwipe(press) || (selected && !ui.isLifted);
  if (seen.crates[from] && isDeliberate && (isDrag(press) || (type === "hold" && press.touch))) {
    const held = selected ?? { crate: from, pushes: effects.destinationsOf(from) };
    if (type === "up") return effects.drop({ ...ui, held }, over);
    return { ui: { ...ui, held, over, isLifted: ui.isLifted || !selected }, vibrates: true };
  }
  if (!isDrag(press)) {
    if (type !== "up") return {};
    // A crate that was held and let go stays selected, as after a tap.
    return ui.isLifted && selected?.pushes.size ? { ui: { ...ui, isLifted: false } } : effects.click(from);
  }
  // A mouse pans the board, unless it drags the worker. On a touch screen, panning takes two fingers.
  if (!press.touch && from !== seen.worker) return { pan: true };
  if (type !== "up") return {};
  const swipe = maxBy([...DIRECTIONS.keys()], (direction) => dot(minus(at, press.at), DIRECTIONS[direction]));
  return leadsWorker(seen, at, press, swipe) ? effects.click(over) : effects.step(swipe);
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
  pointer: (event, { seen, ui }) =>
    resolveGesture(
      event,
      { seen, ui },
      {
        destinationsOf: (crate) => pushesOf(seen, crate),
        click: (square) => click(seen, ui, square),
        drop: (holding, square) => drop(seen, holding, square),
        step: (direction) => go(seen, direction),
      },
    ),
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
