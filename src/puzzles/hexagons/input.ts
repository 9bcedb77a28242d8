// Turns clicks, drags and keys into Hexagons moves and commands.

import {
  type Action,
  type InputContext,
  type InputResult,
  isDrag,
  type PointerInput,
  type PuzzleInput,
  speedActions,
} from "../../core/contract/input.ts";
import { clamp, dot, minus } from "../../core/util/geometry.ts";
import { NO_CELL } from "../../core/util/grid.ts";
import { maxBy } from "../../core/util/lists.ts";
import { failure, success } from "../../core/util/result.ts";
import { hexCellAt, stepOf } from "./geometry.ts";
import { HEX_DIRECTIONS, type HexagonsShape } from "./layout.ts";
import { cleared, LARGEST_SIDE, shapeOf } from "./level.ts";
import { type HexagonsState, slideOf } from "./moves.ts";
import { speed } from "./settings.ts";

/** A line of tiles that can move one step together. With corners it is always a single tile. */
interface TileRun {
  readonly cells: readonly number[];
  readonly direction: number;
}

/** The UI state of a Hexagons game: the gesture that is in progress. */
export interface HexagonsUiState {
  /** The run that is being dragged. `share` is the fraction of its step that it has moved. */
  readonly drag?: TileRun & { readonly share: number };
  /** The cell of a clicked tile that could slide into either space. The next click chooses the space. */
  readonly chosen?: number;
}

type HexagonsInputContext = InputContext<HexagonsState, HexagonsUiState>;
type HexagonsAction = Action<HexagonsState, HexagonsUiState>;

/** A drag that is released before this fraction of its step makes no move. */
const COMMIT_THRESHOLD = 0.3;

/** Returns a run for each direction in which the tile on a cell can move. */
export function movableRuns(state: HexagonsState, cell: number): TileRun[] {
  if (cell === NO_CELL || state.tiles[cell] <= 0) return [];
  return [...HEX_DIRECTIONS.keys()].flatMap((direction) => {
    if (state.corners) return slideOf(state, direction)?.from === cell ? { cells: [cell], direction } : [];
    const cells: number[] = [];
    for (let next = cell; next !== NO_CELL; next = state.layout.neighbours[next][direction]) {
      if (state.tiles[next] <= 0) return { cells, direction };
      cells.push(next);
    }
    return [];
  });
}

const slide = ({ cells, direction }: TileRun, initialProgress = 0): InputResult<HexagonsUiState> => ({
  ui: {},
  moves: cells.map(() => String(direction)),
  // As in xhexagons, each tile of a row is counted, saved and undone as a separate move.
  apart: true,
  initialProgress,
});

function click({ seen, ui }: HexagonsInputContext, cell: number): InputResult<HexagonsUiState> {
  const aimed = movableRuns(seen, ui.chosen ?? NO_CELL).find(
    (run) => seen.layout.neighbours[run.cells[0]][run.direction] === cell,
  );
  if (aimed) return slide(aimed);
  const runs = movableRuns(seen, cell);
  if (runs.length === 1) return slide(runs[0]);
  if (runs.length > 1) return { ui: { chosen: cell }, say: "Now choose a space, or drag the tile into one" };
  if (cell === NO_CELL || seen.tiles[cell] <= 0) return { ui: {} };
  return { ui: {}, say: `Blocked: a tile must ${seen.corners ? "touch both spaces" : "be in line with the space"}` };
}

function clear(shape: HexagonsShape): InputResult<HexagonsUiState> {
  const { corners, sizeX, sizeY } = shape;
  if (Math.min(sizeX, sizeY) < 1) return { start: failure("the board cannot be smaller") };
  if (Math.max(sizeX, sizeY) > LARGEST_SIDE) return { start: failure("the board cannot be larger") };
  if (corners && sizeY === 1) return { start: failure("with corners, nothing moves in a single row") };
  return { start: success({ level: cleared(shape) }) };
}

function pointer({ type, at, press }: PointerInput, context: HexagonsInputContext): InputResult<HexagonsUiState> {
  const { seen } = context;
  if (!press || type === "hold" || type === "down") return {};
  if (press.button === "right" && type === "up" && !isDrag(press)) {
    return seen.moves === 0 || press.double ? clear(seen) : { say: "Double-click to clear a game in progress" };
  }
  const cell = press.button === "left" ? hexCellAt(seen.layout, press.at) : NO_CELL;
  if (!isDrag(press)) return type === "up" ? click(context, cell) : {};

  const runs = movableRuns(seen, cell);
  if (runs.length === 0) return { pan: true };
  const along = (run: TileRun) => dot(minus(at, press.at), stepOf(run.direction));
  const run = maxBy(runs, along);
  const share = clamp(along(run), 0, 1);
  if (type === "move") return { ui: { drag: { ...run, share } } };
  return share >= COMMIT_THRESHOLD ? slide(run, share) : { ui: {} };
}

/** The keys for each direction. The digits follow the keypad, for laptops with no keypad and no paging keys. */
const DIRECTION_KEYS = [
  ["PageUp", "9"],
  ["ArrowRight", "6"],
  ["PageDown", "3"],
  ["End", "1"],
  ["ArrowLeft", "4"],
  ["Home", "7"],
];

const slides = HEX_DIRECTIONS.map(
  ({ name }, direction): HexagonsAction => ({
    label: `Slide ${name}`,
    keys: [...DIRECTION_KEYS[direction], `Numpad${DIRECTION_KEYS[direction][1]}`],
    run: () => ({ ui: {}, moves: [String(direction)] }),
  }),
);

const resize = (label: string, keys: string[], x: number, y: number): HexagonsAction => ({
  label,
  keys: keys.map((key) => `Ctrl+${key}`),
  run: ({ seen }) => clear({ corners: seen.corners, sizeX: seen.sizeX + x, sizeY: seen.sizeY + y }),
});

export const input: PuzzleInput<HexagonsState, HexagonsUiState> = {
  initialUi: {},
  commandKeys: { undo: ["u"], redo: ["e"], new: ["z"], open: ["r"], write: ["w"], sound: ["@"] },
  actions: [
    ...slides,
    { label: "Clear to the opening position", keys: ["c"], button: "Clear", run: ({ seen }) => clear(seen) },
    {
      label: "Corners on or off",
      keys: ["o"],
      button: "Corners",
      isOn: ({ seen }) => seen.corners,
      run: ({ seen }) => clear({ ...shapeOf(seen), corners: !seen.corners }),
    },
    resize("Wider", ["ArrowRight", "Numpad6"], 1, 0),
    resize("Narrower", ["ArrowLeft", "Numpad4"], -1, 0),
    resize("Taller", ["ArrowUp", "Home", "PageUp", "Numpad8", "Numpad7", "Numpad9"], 0, 1),
    resize("Shorter", ["ArrowDown", "End", "PageDown", "Numpad2", "Numpad1", "Numpad3"], 0, -1),
    ...speedActions<HexagonsState, HexagonsUiState>(speed),
  ],
  unusedKeys: {
    keys: ["ArrowUp", "ArrowDown", "Numpad8", "Numpad2"],
    say: "Ambiguous move: use 7 and 9 to go up, 1 and 3 to go down",
  },
  solvedMessage: "Clear to start: this board is solved",
  pointer,
  cancel: (ui) => (ui.drag || ui.chosen !== undefined ? {} : ui),
};
