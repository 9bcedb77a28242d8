// The labels of commands and keys, as the help of every front end shows them.

import { hasCommand } from "../core/contract/features.ts";
import type { Command } from "../core/contract/input.ts";
import type { Puzzle } from "../core/contract/puzzle.ts";

export const COMMAND_LABELS: Readonly<Record<Command, string>> = {
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  new: "New game",
  hint: "Hint; again to make its move",
  solve: "Solve from here; again to pause",
  analyse: "Insight on or off",
  open: "Open a file",
  write: "Save as a file",
  sound: "Sound on or off",
};

/** Returns the commands that a puzzle has, in the order in which the help lists them. */
export const commandsOf = (puzzle: Puzzle): Command[] =>
  (Object.keys(COMMAND_LABELS) as Command[]).filter((command) => hasCommand(puzzle, command));

/** The keys that switch to reverse play and back, and that open the snapshots, in a puzzle that has those. */
export const REVERSE_KEY = "v";
export const SNAPSHOTS_KEY = "k";

/** The help shows at most this many keys for one action. Any further keys only repeat them on the keypad. */
export const MAX_KEYS_SHOWN = 3;

const KEY_LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Escape: "Esc",
  NumpadAdd: "Num +",
  NumpadSubtract: "Num −",
  NumpadMultiply: "Num *",
  NumpadDivide: "Num /",
  NumpadDecimal: "Num .",
};

/** Returns a key's label for the player, such as "Ctrl+←" for "Ctrl+ArrowLeft". */
export const keyLabel = (key: string): string =>
  key.replace(
    /\w+$/,
    (name) => KEY_LABELS[name] ?? (name.length === 1 ? name.toUpperCase() : name.replace("Numpad", "Num ")),
  );
