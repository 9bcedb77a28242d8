// The text behind an embedded board's Help button: the puzzle's aim and gestures, and the keys that work on this board.

import type { InputResult } from "../core/contract/input.ts";
import { COMMAND_LABELS, commandsOf, keyLabel } from "../play/labels.ts";
import { keysForCommand } from "../play/resolve-key.ts";
import type { Session } from "../play/session.ts";

export async function helpText(
  { puzzle, inputContext }: Session,
  gate: { isOffered(input: InputResult): boolean },
): Promise<string> {
  const { input } = puzzle;
  const instructions = await (await import("./full-reader.ts")).instructionsOf(puzzle.id);
  const actions = input.actions.filter((action) => gate.isOffered(action.run(inputContext, false)));
  const commands = commandsOf(puzzle)
    .filter((command) => gate.isOffered({ command }))
    .map((command) => ({ label: COMMAND_LABELS[command], keys: keysForCommand(input, command) }));
  const keys = [...actions, ...commands].flatMap(({ label, keys: [key] }) => (key ? `${label}: ${keyLabel(key)}` : []));
  // The paragraphs after the first two are about the app's further keys and buttons.
  return [...instructions.slice(0, 2), `Keys. ${keys.join(" · ")}`].join("\n\n");
}
