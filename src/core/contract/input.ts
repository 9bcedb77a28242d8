// How a puzzle turns keys and pointer events into moves. Input handlers are pure functions: they read an `InputContext`
// and return an `InputResult`, which the front end then carries out.
import type { GameData } from "../game/record.ts";
import { clamp, type Point, type Size } from "../util/geometry.ts";
import type { Result } from "../util/result.ts";
import type { Overlay, Report } from "./report.ts";
import type { NumberSetting, ToggleSetting, Values } from "./settings.ts";

/** The commands that front ends carry out for any puzzle. `write` saves the game in the puzzle's first format. */
export type Command = "undo" | "redo" | "restart" | "new" | "hint" | "solve" | "analyse" | "open" | "write" | "sound";

/** What an input handler can read. */
export interface InputContext<Seen, UiState> {
  readonly seen: Seen;
  /** The puzzle's own data about the cursor, the selection and the current gesture. */
  readonly ui: UiState;
  readonly settings: Values;
  readonly isPractice: boolean;
  /** Where the mouse last was, in board units. It is undefined if the mouse has left the board, or a finger was used. */
  readonly mouseAt?: Point;
  /** Returns the moves that lead to the present position. */
  moves(): readonly string[];
}

/** What should happen because of a key or a gesture. Every field is optional. */
export interface InputResult<UiState = unknown> {
  /** The new UI state. */
  readonly ui?: UiState;
  /** Moves to make as one undo step. */
  readonly moves?: readonly string[];
  /** What the pointer did, for the game's recording. A game has a recording only if its puzzle gives these. */
  readonly actions?: readonly PointerAction[];
  /** Makes each of the moves an undo step of its own, though they are shown together. */
  readonly apart?: boolean;
  /** Adds the moves to the last undo step. */
  readonly joined?: boolean;
  /** Set if the moves take the place of the last move, because they complete it. They stay in its undo step. */
  readonly replacesLast?: boolean;
  /** Set if each of the moves is the one that a hint's arrow shows. The hint then goes on to its next move. */
  readonly followsHint?: boolean;
  /** How much of the moves' animation a drag has already shown, from 0 to 1. */
  readonly initialProgress?: number;
  /** The kind of help to record, from `HELP`, if the moves are not the player's own. */
  readonly help?: string;
  readonly command?: Command;
  /** A game to open in place of this one. The present game stays in its save. */
  readonly start?: Result<GameData>;
  /** Values for the puzzle's variants. The game goes on under those rules, with its moves, in a save of its own. */
  readonly variants?: Values;
  /** Preferences to change. */
  readonly settings?: Values;
  /** A report to show until the next key or click. That key or click only dismisses it. */
  readonly report?: Report;
  /** A message for the status line. */
  readonly say?: string;
  /** A message for screen readers only, because it repeats what the picture shows. */
  readonly announce?: string;
  /** Text for the clipboard. `what` names it in the message to the player. */
  readonly copy?: { readonly what: string; readonly text: string };
  /** A game to share as a link. */
  readonly share?: GameData;
  /** Set if the puzzle has no use for this drag, so that the drag moves the camera. */
  readonly pan?: boolean;
  /** Confirms a long press by a vibration, on a device that can vibrate. A long press that makes a move always does. */
  readonly vibrates?: boolean;
}

/** A button of the mouse. */
export type PointerButton = "left" | "middle" | "right";

/** One thing that the pointer did, at a point in board units. A puzzle may describe a tap or a key in the same terms. */
export interface PointerAction extends Point {
  /** Whether the pointer moved, or a button went down or up. */
  readonly type: "move" | "down" | "up";
  /** The button that went down or up. */
  readonly button?: PointerButton;
}

/**
 * A pointer event. A `move` without `press` is a hover, and `hold` is a long press. `down` is the first button that goes
 * down, and `up` is the last one that is released. Any button in between gives a `move` with other `buttons`.
 */
export interface PointerInput {
  readonly type: "down" | "move" | "up" | "hold";
  /** The pointer's position, in board units. */
  readonly at: Point;
  /** The press in progress. It is set from `down` to `up`. */
  readonly press?: PointerPress;
  /** Set if the pointer is outside the area that shows the board. `at` may then be a part that is scrolled away. */
  readonly isOutside?: boolean;
  readonly viewport: Size;
  /** Set if the pointer is on the view's scene, and not on the terminal's characters. It has the marks that are drawn. */
  readonly scene?: { readonly overlay: Overlay };
}

/** One press of a mouse button or a finger, from the moment it went down. */
export interface PointerPress {
  /** Where the press began, in board units. */
  readonly at: Point;
  /** The button that began the press. A finger counts as the left button. */
  readonly button: PointerButton;
  /** All the buttons that are down after this event. If it is left out, only `button` takes part in the press. */
  readonly buttons?: readonly PointerButton[];
  readonly touch: boolean;
  readonly control: boolean;
  readonly shift: boolean;
  /** True for the second press of a double click. */
  readonly double: boolean;
  /** How long the press has lasted, in milliseconds. */
  readonly ms: number;
  /** The furthest that the pointer has been from where it went down, in pixels. */
  readonly pixels: number;
}

/**
 * A press that moves further than a few pixels is a drag. A finger gets more room, as it is less steady than a mouse.
 */
export const isDrag = (press: PointerPress): boolean => press.pixels > (press.touch ? 10 : 8);

/** A press that stays in place for this long is a long press. */
export const HOLD_MS = 380;

/** Something that a key does. Each action also gets a control on the screen. */
export interface Action<Seen = unknown, UiState = unknown> {
  readonly label: string;
  /** Key names such as `w`, `Space`, `Ctrl+ArrowUp` or `Numpad5`. Letters are in lower case, and match either case. */
  readonly keys: readonly string[];
  /**
   * A short label. An action that has one gets a button beside the board, as well as a place in the list of controls.
   */
  readonly button?: string;
  /**
   * SVG path data for an outline in a box of 24 by 24. A button with an icon stands in the row that always shows, so give
   * one only to an action that is used all through a game. The other buttons are among the further controls.
   */
  readonly icon?: string;
  /** Set if the action copies or shares something. It is then listed with the ways of saving. */
  readonly isExport?: boolean;
  /** Returns the present state of an action that switches something on and off. */
  isOn?(context: InputContext<Seen, UiState>): boolean;
  /** Set if the keys also work with Ctrl. `run` then gets true as its `control` argument. */
  readonly takesControl?: boolean;
  run(context: InputContext<Seen, UiState>, control: boolean): InputResult<UiState>;
}

/** A puzzle's keys and pointer handling. */
export interface PuzzleInput<Seen = unknown, UiState = unknown> {
  readonly initialUi: UiState;
  /** The original program's keys for the common commands. */
  readonly commandKeys: Partial<Record<Command, readonly string[]>>;
  readonly actions: readonly Action<Seen, UiState>[];
  /** Keys that players are likely to try but that do nothing in this puzzle, and the message to show for them. */
  readonly unusedKeys?: { readonly keys: readonly string[]; readonly say: string };
  /** The original program's message for a player who tries to move after a win. */
  readonly solvedMessage?: string;
  pointer(pointer: PointerInput, context: InputContext<Seen, UiState>): InputResult<UiState>;
  /** Returns the UI state without its gesture or selection. If it has neither, the same object must be returned. */
  cancel(ui: UiState): UiState;
  /** Handles pasted text that has a meaning in this game. If it returns undefined, the text is opened as a file. */
  paste?(text: string, context: InputContext<Seen, UiState>): InputResult<UiState> | undefined;
}

/** Makes an action that switches a setting on and off. */
export function toggleAction<Seen, UiState>(
  setting: ToggleSetting,
  keys: string[],
  button?: string,
): Action<Seen, UiState> {
  return {
    label: setting.label,
    keys,
    button,
    isOn: ({ settings }) => setting.of(settings),
    run: ({ settings }) => ({ settings: { [setting.key]: !setting.of(settings) } }),
  };
}

/** Makes the actions that change the animation speed, with the keys that xhexagons and xmball both use. */
export function speedActions<Seen, UiState>(speed: NumberSetting): Action<Seen, UiState>[] {
  const action = (label: string, keys: string[], change: number): Action<Seen, UiState> => ({
    label,
    keys,
    run({ settings }) {
      const value = clamp(speed.of(settings) + change, speed.least, speed.most);
      return { settings: { [speed.key]: value }, say: `Speed ${value} of ${speed.most}` };
    },
  });
  return [action("Faster", [">", "."], 1), action("Slower", ["<", ","], -1)];
}
