import type { GameData } from "../game/record.ts";
import type { Point, Size } from "../util/geometry.ts";
import type { Result } from "../util/result.ts";
import type { Report } from "./report.ts";
import type { NumberSetting, ToggleSetting, Values } from "./settings.ts";

/** What every front end can do for any puzzle. `write` saves in the puzzle's first format. */
export type Command = "undo" | "redo" | "restart" | "new" | "hint" | "solve" | "analyse" | "open" | "write" | "sound";

/** What input may look at. The hand is the puzzle's own note of cursor, selection and gesture. */
export interface InputContext<Seen, UiState> {
  readonly seen: Seen;
  readonly ui: UiState;
  readonly settings: Values;
  readonly isPractice: boolean;
  moves(): readonly string[];
}

/** What should follow from a key or a gesture. Input itself changes nothing. */
export interface InputResult<UiState = unknown> {
  readonly ui?: UiState;
  /** To be made as one undo step. */
  readonly moves?: readonly string[];
  /** Makes each of the moves an undo step of its own, though they are shown together. */
  readonly apart?: boolean;
  /** Adds the moves to the last undo step. */
  readonly joined?: boolean;
  /** How much of those moves a drag has already shown, from 0 to 1. */
  readonly headStart?: number;
  /** The kind of help that those moves are, if they are not the player's own. */
  readonly help?: string;
  readonly command?: Command;
  /** A game to take the place of this one, which stays in its save. */
  readonly start?: Result<GameData>;
  readonly settings?: Values;
  /** To be shown until the next key or click, which does nothing else. */
  readonly report?: Report;
  /** For the status line. */
  readonly say?: string;
  /** For screen readers only, as it repeats what the picture shows. */
  readonly announce?: string;
  readonly copy?: { readonly what: string; readonly text: string };
  /** A game to hand out as a link. */
  readonly share?: GameData;
  /** The puzzle has no use for this drag, so it moves the camera. */
  readonly pan?: boolean;
}

/** One pointer's doings. A `move` may be a hover; `hold` is a long press. */
export interface Pointer {
  readonly type: "down" | "move" | "up" | "hold";
  /** In board units. */
  readonly at: Point;
  /** Set from `down` to `up`. */
  readonly press?: Press;
  readonly viewport: Size;
}

export interface Press {
  readonly at: Point;
  readonly button: "left" | "middle" | "right";
  readonly touch: boolean;
  readonly control: boolean;
  readonly shift: boolean;
  /** The second of a double click. */
  readonly double: boolean;
  readonly ms: number;
  /** The furthest that the pointer has been from where it went down, in pixels. */
  readonly pixels: number;
}

/** A press that strays further than this is a drag. Fingers wobble more than mice. */
export const isDrag = (press: Press): boolean => press.pixels > (press.touch ? 10 : 8);

/** Something that a key does, and so also a control on the screen. */
export interface Action<Seen = unknown, UiState = unknown> {
  readonly label: string;
  /** Such as `w`, `Space`, `Ctrl+ArrowUp` or `Numpad5`. Letters are in lower case, and match either case. */
  readonly keys: readonly string[];
  /** A short label, which gives the action a button beside the board as well as in the list of controls. */
  readonly button?: string;
  /** It gives the game away, so its button is kept from under a thumb that might slip. */
  readonly spoils?: boolean;
  /** It copies or shares something, and so is offered beside saving. */
  readonly exports?: boolean;
  /** For an action that switches something on and off. */
  isOn?(context: InputContext<Seen, UiState>): boolean;
  /** Its keys also work with Ctrl, and `run` is told of it. */
  readonly takesControl?: boolean;
  run(context: InputContext<Seen, UiState>, control: boolean): InputResult<UiState>;
}

export interface Input<Seen = unknown, UiState = unknown> {
  readonly initialUi: UiState;
  /** The original program's keys for common commands. */
  readonly commandKeys: Partial<Record<Command, readonly string[]>>;
  readonly actions: readonly Action<Seen, UiState>[];
  /** Keys that players will try but that mean nothing here, and what to tell them. */
  readonly idleKeys?: { readonly keys: readonly string[]; readonly say: string };
  /** What to tell a player who moves on after a win, in the original's words. */
  readonly whenSolved?: string;
  pointer(pointer: Pointer, context: InputContext<Seen, UiState>): InputResult<UiState>;
  /** The hand without its gesture or selection: the same hand, if it has none. */
  cancel(ui: UiState): UiState;
  /** Pasted text that means something in this game. Any other is opened as a file. */
  paste?(text: string, context: InputContext<Seen, UiState>): InputResult<UiState> | undefined;
}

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

/** The keys with which xhexagons and xmball both change their speed. */
export function speedActions<Seen, UiState>(speed: NumberSetting): Action<Seen, UiState>[] {
  const action = (label: string, keys: string[], change: number): Action<Seen, UiState> => ({
    label,
    keys,
    run({ settings }) {
      const value = Math.min(speed.most, Math.max(speed.least, speed.of(settings) + change));
      return { settings: { [speed.key]: value }, say: `Speed ${value} of ${speed.most}` };
    },
  });
  return [action("Faster", [">", "."], 1), action("Slower", ["<", ","], -1)];
}
