// The keyboard and button actions of Masterball: moves, the cursor, the view angle, practice mode and the ball's size.

import {
  type Action,
  type InputContext,
  type InputResult,
  speedActions,
  toggleAction,
} from "../../../core/contract/input.ts";
import { HELP } from "../../../core/game/record.ts";
import { clamp, modulo } from "../../../core/util/geometry.ts";
import { failure, success } from "../../../core/util/result.ts";
import { type BallShape, colourOf, MAX_RINGS, shapeOf, solved } from "../level.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, flipDirections, isTurn, moveText } from "../moves.ts";
import { INITIAL_VIEW_ANGLE, type ViewAngle } from "../projections.ts";
import { COLOUR_NAMES, speed, wholeBall } from "../settings.ts";
import { type MasterballState, pieceAt } from "../state.ts";
import type { BallCursor, MasterballUiState } from "./ui-state.ts";

export type BallInputContext = InputContext<MasterballState, MasterballUiState>;
export type BallInputResult = InputResult<MasterballUiState>;
type BallAction = Action<MasterballState, MasterballUiState>;

const FIRST_CURSOR: BallCursor = { wedge: 0, ring: 0, south: false };

/** Starts again with a solved ball. It is in practice mode, because otherwise a solved ball refuses every move. */
function reset(shape: BallShape): BallInputResult {
  if (shape.rings < 1 || shape.rings > MAX_RINGS) return { start: failure(`a ball has 1 to ${MAX_RINGS} rings`) };
  return { start: success({ level: solved(shape), help: [HELP.practice] }) };
}

export const togglePractice = ({ seen, isPractice }: BallInputContext): BallInputResult =>
  isPractice ? { command: "new" } : reset(seen);

/** Returns the view angle after it has moved across and down by these angles. It stops at the poles. */
export const orbitedBy = ({ longitude, elevation }: ViewAngle, across: number, down: number): ViewAngle => ({
  longitude: longitude + across,
  elevation: clamp(elevation + down, -Math.PI / 2, Math.PI / 2),
});

/** Converts a key's direction for the south view, which shows the ball from the other side. */
function mirrored(direction: number): number {
  return direction < 12 ? (12 - direction) % 12 : CLOCKWISE + COUNTERCLOCKWISE - direction;
}

function moveAtCursor(
  { seen, ui, settings }: BallInputContext,
  direction: (cursor: BallCursor) => number,
  control: boolean,
) {
  const { cursor = FIRST_CURSOR } = ui;
  const move = { ...cursor, direction: direction(cursor), control: control || wholeBall.of(settings) };
  if (isTurn(move) || flipDirections(seen.wedges).includes(move.direction))
    return { ui: { ...ui, cursor }, moves: [moveText(move)] };
  return { ui: { ...ui, cursor }, say: `Illegal move: no cut of ${seen.wedges} wedges runs that way` };
}

/** Each move's label, direction and keys. Flips to 1, 5, 7 and 11 o'clock exist only with ten or twelve wedges. */
const MOVES: readonly [string, number, ...string[]][] = [
  ["Turn the ring clockwise", CLOCKWISE, "]", "Numpad5", "F12"],
  ["Turn the ring counterclockwise", COUNTERCLOCKWISE, "[", "NumpadDivide", "F11"],
  ["Flip up", 0, "ArrowUp", "Numpad8"],
  ["Flip right", 3, "ArrowRight", "Numpad6"],
  ["Flip down", 6, "ArrowDown", "Numpad2"],
  ["Flip left", 9, "ArrowLeft", "Numpad4"],
  ["Flip up right", 2, "PageUp", "Numpad9"],
  ["Flip down right", 4, "PageDown", "Numpad3"],
  ["Flip down left", 8, "End", "Numpad1"],
  ["Flip up left", 10, "Home", "Numpad7"],
  ["Flip to 1 o'clock", 1, "NumpadMultiply"],
  ["Flip to 5 o'clock", 5, "NumpadDecimal"],
  ["Flip to 7 o'clock", 7, "Numpad0"],
  ["Flip to 11 o'clock", 11, "NumLock"],
];

const moves = MOVES.map(
  ([label, direction, ...keys]): BallAction => ({
    label,
    keys,
    takesControl: true,
    run: (context, control) => moveAtCursor(context, ({ south }) => (south ? mirrored(direction) : direction), control),
  }),
);

const flipFromCursor: BallAction = {
  label: "Flip the half that starts at the cursor",
  keys: ["f", "Space"],
  run: (context) => moveAtCursor(context, ({ wedge }) => flipDirections(context.seen.wedges)[wedge], false),
};

const moveCursor = (label: string, key: string, wedges: number, rings: number): BallAction => ({
  label: `Cursor ${label}`,
  keys: [`Shift+${key}`],
  run({ seen, ui }) {
    const from = ui.cursor ?? FIRST_CURSOR;
    const wedge = modulo(from.wedge + wedges, seen.wedges);
    const ring = clamp(from.ring + rings, 0, seen.rings - 1);
    const announce = `Wedge ${wedge + 1}, ring ${ring + 1}, ${COLOUR_NAMES[colourOf(pieceAt(seen, wedge, ring))]}`;
    return { ui: { ...ui, cursor: { wedge, ring, south: ring >= seen.rings / 2 } }, announce };
  },
});

const look = (label: string, key: string, across: number): BallAction => ({
  label: `Look ${label}`,
  keys: [key],
  run: ({ ui, seen }) => ({
    ui: { ...ui, viewAngle: orbitedBy(ui.viewAngle, (across * 2 * Math.PI) / seen.wedges, 0) },
  }),
});

const reshape = (label: string, key: string, change: (shape: BallShape) => Partial<BallShape>): BallAction => ({
  label,
  keys: [key],
  run: ({ seen }) => reset({ ...shapeOf(seen), ...change(seen) }),
});

const toggleWholeBall: BallAction = {
  ...toggleAction(wholeBall, [], "Whole ball"),
  icon: "M12 3a9 9 0 0 0 0 18a9 9 0 0 0 0-18c-5 4-5 14 0 18c5-4 5-14 0-18M3 12h18",
  run: ({ settings }) => ({
    settings: { [wholeBall.key]: !wholeBall.of(settings) },
    say: wholeBall.of(settings) ? "A drag moves a ring or a half" : "A drag moves the whole ball, which is not counted",
  }),
};

export const actions: readonly BallAction[] = [
  ...moves.slice(0, 2),
  flipFromCursor,
  moveCursor("clockwise", "ArrowRight", 1, 0),
  moveCursor("counterclockwise", "ArrowLeft", -1, 0),
  moveCursor("north", "ArrowUp", 0, -1),
  moveCursor("south", "ArrowDown", 0, 1),
  ...moves.slice(2),
  { label: "Practice", keys: ["p"], button: "Practice", isOn: ({ isPractice }) => isPractice, run: togglePractice },
  toggleWholeBall,
  reshape("Clear to a solved ball", "c", () => ({})),
  reshape("Orient on or off", "o", ({ orient }) => ({ orient: !orient })),
  reshape("More rings", "i", ({ rings }) => ({ rings: rings + 1 })),
  reshape("Fewer rings", "d", ({ rings }) => ({ rings: rings - 1 })),
  ...[..."24680="].map((key, index) => reshape(`${2 * index + 2} wedges`, key, () => ({ wedges: 2 * index + 2 }))),
  look("round to the left", "j", 1),
  look("round to the right", "k", -1),
  {
    label: "Look from the other hemisphere",
    keys: ["t"],
    run: ({ ui }) => ({
      ui: {
        ...ui,
        viewAngle: {
          ...ui.viewAngle,
          elevation: (ui.viewAngle.elevation > 0 ? -1 : 1) * INITIAL_VIEW_ANGLE.elevation,
        },
      },
    }),
  },
  ...speedActions<MasterballState, MasterballUiState>(speed),
];
