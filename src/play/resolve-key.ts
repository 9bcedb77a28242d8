// Finds out what a key does in a puzzle. The puzzle's own actions come first, and then the common commands.
import type { Command, InputContext, InputResult, PuzzleInput } from "../core/contract/input.ts";

/** The keys that every puzzle has, unless it gives one a meaning of its own. */
const COMMON_KEYS: Partial<Record<Command, readonly string[]>> = {
  undo: ["Ctrl+z", "Backspace"],
  redo: ["Ctrl+y", "Ctrl+Shift+z"],
  restart: ["Shift+Backspace"],
  new: ["n"],
  hint: ["h"],
  solve: ["s"],
  analyse: ["x"],
  open: ["Ctrl+o"],
  write: ["Ctrl+s"],
};

/** Returns all the keys for a command, with the puzzle's own first. */
export const keysForCommand = (input: PuzzleInput, command: Command): string[] => [
  ...(input.commandKeys[command] ?? []),
  ...(COMMON_KEYS[command] ?? []),
];

/** Returns what a key asks for in this puzzle, or undefined if the key has no meaning. */
export function resolveKey(
  input: PuzzleInput,
  key: string,
  context: InputContext<unknown, unknown>,
): InputResult | undefined {
  const exact = input.actions.find(({ keys }) => keys.includes(key));
  if (exact) return exact.run(context, false);
  const controlled = input.actions.find(
    ({ keys, takesControl }) => takesControl && keys.some((one) => `Ctrl+${one}` === key),
  );
  if (controlled) return controlled.run(context, true);
  if (input.unusedKeys?.keys.includes(key)) return { say: input.unusedKeys.say };
  const commands = Object.keys({ ...input.commandKeys, ...COMMON_KEYS }) as Command[];
  const command = commands.find((one) => keysForCommand(input, one).includes(key));
  return command && { command };
}
