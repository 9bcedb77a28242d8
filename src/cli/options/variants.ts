// Gives the commands that read levels an option for each variant of a puzzle's rules, such as `--no-fill`.
import type { Command } from "commander";
import { loadPuzzles } from "../../puzzles/index.ts";
import { flagOf } from "./settings.ts";

const readingCommands = new WeakSet<Command>();

/** Marks a command as one whose options may choose variants. The choices become its option `variants`. */
export function acceptVariants(command: Command): Command {
  readingCommands.add(command);
  return command;
}

/**
 * Adds the options, and must be called before the command parses its arguments. All puzzles have to be loaded for it,
 * so it does nothing unless the words ask for help or have an option that the command does not know otherwise.
 */
export async function addVariantOptions(command: Command, words: readonly string[]): Promise<void> {
  const isUnknown = (word: string) =>
    /^(--[a-z]|-h$|help$)/.test(word) && !command.options.some(({ long }) => long === word.split("=")[0]);
  if (!readingCommands.has(command) || !words.some(isUnknown)) return;
  const chosen: Record<string, boolean> = {};
  for (const { id, variants = [] } of await loadPuzzles()) {
    for (const { key, label } of variants.map(({ setting }) => setting)) {
      for (const [flag, value] of [
        [flagOf(key), true],
        [`no-${flagOf(key)}`, false],
      ] as const) {
        command.option(`--${flag}`, `in ${id}: take each level ${value ? "with" : "without"} ${label.toLowerCase()}`);
        command.on(`option:${flag}`, () => command.setOptionValue("variants", Object.assign(chosen, { [key]: value })));
      }
    }
  }
}
