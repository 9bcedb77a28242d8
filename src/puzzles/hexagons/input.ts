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
import { clamp, distance, dot, interpolate, minus, type Point } from "../../core/util/geometry.ts";
import { NO_CELL } from "../../core/util/grid.ts";
import { maxBy } from "../../core/util/lists.ts";
import { failure, success } from "../../core/util/result.ts";
import { hexCellAt, hexCentreOf, stepOf } from "./geometry.ts";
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
/** A drag slides a tile only if it is within about 50 degrees of the tile's way. This is that angle's cosine. */
const ALONG = 0.64;
/** A drag that begins this near to a tile's way into a space can slide it. A hint's arrow lies on that way. */
const WAY_REACH = 0.42;
/** The tile under the pointer is preferred by this much of a cosine. A neighbour's way must fit clearly better. */
const PRESSED_BONUS = 0.1;
/** A slide whose arrow is showing takes a shorter and less straight drag, and is preferred more strongly. */
const SUGGESTED = { threshold: 0.15, along: 0.45, bonus: 0.3 };
/** A finger that rolls no further than this and lifts this soon has tapped, unless its movement slid a tile. */
const ROLLED_TAP = { pixels: 20, ms: 250 };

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

/** Returns the single slides whose way from the tile's centre to the space's centre passes near a point. */
function slidesNear(state: HexagonsState, point: Point): TileRun[] {
  return [...HEX_DIRECTIONS.keys()].flatMap((direction) => {
    const possible = slideOf(state, direction);
    if (!possible) return [];
    const [from, to] = [possible.from, possible.to].map((cell) => hexCentreOf(state.layout, cell));
    const nearest = interpolate(from, to, clamp(dot(minus(point, from), stepOf(direction)), 0, 1));
    return distance(nearest, point) <= WAY_REACH ? { cells: [possible.from], direction } : [];
  });
}

const slide = ({ cells, direction }: TileRun, initialProgress = 0): InputResult<HexagonsUiState> => ({
  ui: {},
  moves: cells.map(() => String(direction)),
  // As in xhexagons, each tile of a row is counted, saved and undone as a separate move.
  apart: true,
  initialProgress,
});

/** Returns the direction of the slide whose arrow is showing. */
function suggestedBy({ scene }: PointerInput): number | undefined {
  const move = scene?.overlay.find(({ kind }) => kind === "move")?.move;
  return move ? Number(move) : undefined;
}

function click({ seen, ui }: HexagonsInputContext, cell: number, suggested?: number): InputResult<HexagonsUiState> {
  const aimed = movableRuns(seen, ui.chosen ?? NO_CELL).find(
    (run) => seen.layout.neighbours[run.cells[0]][run.direction] === cell,
  );
  if (aimed) return slide(aimed);
  // A hint's arrow lies mostly in the space, so a click there makes the hint's slide.
  const shown = suggested === undefined ? undefined : slideOf(seen, suggested);
  if (suggested !== undefined && shown?.to === cell) return slide({ cells: [shown.from], direction: suggested });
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

function pointer(event: PointerInput, context: HexagonsInputContext): InputResult<HexagonsUiState> {
  const { type, at, press } = event;
  const { seen, ui } = context;
  const suggested = suggestedBy(event);
  if (!press || type === "hold" || type === "down") return {};
  if (press.button === "right" && type === "up" && !isDrag(press)) {
    return seen.moves === 0 || press.double ? clear(seen) : { say: "Double-click to clear a game in progress" };
  }
  const cell = press.button === "left" ? hexCellAt(seen.layout, press.at) : NO_CELL;
  if (!isDrag(press)) return type === "up" ? click(context, cell, suggested) : {};

  const pressed = movableRuns(seen, cell);
  const runs = [...pressed, ...(press.button === "left" ? slidesNear(seen, press.at) : [])];
  if (runs.length === 0) return { pan: true };
  const along = (run: TileRun) => dot(minus(at, press.at), stepOf(run.direction));
  const alignment = (run: TileRun) => along(run) / (distance(at, press.at) || 1);
  const limitsOf = (run: TileRun) =>
    run.direction === suggested
      ? SUGGESTED
      : { threshold: COMMIT_THRESHOLD, along: ALONG, bonus: pressed.includes(run) ? PRESSED_BONUS : 0 };
  const fits = (run: TileRun) => alignment(run) >= limitsOf(run).along;
  const best = maxBy(runs, (run) => (fits(run) ? alignment(run) + limitsOf(run).bonus : alignment(run) - 1));
  // A tile that is more than halfway stays with the pointer, even if that then curves away.
  const held = ui.drag && ui.drag.share > 0.5 ? ui.drag : undefined;
  const run = held ?? best;
  const share = held || fits(run) ? clamp(along(run), 0, 1) : 0;
  if (type === "move") return { ui: { ...ui, drag: { ...run, share } } };
  if (share >= limitsOf(run).threshold) return slide(run, share);
  const isTap = press.touch && press.pixels <= ROLLED_TAP.pixels && press.ms <= ROLLED_TAP.ms;
  return isTap && distance(at, press.at) < COMMIT_THRESHOLD ? click(context, cell, suggested) : { ui: {} };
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
  pointer(event, context) {
    const result = pointer(event, context);
    return result.moves?.[0] === String(suggestedBy(event)) ? { ...result, followsHint: true } : result;
  },
  cancel: (ui) => (ui.drag || ui.chosen !== undefined ? {} : ui),
};
