// Reads any input with every format of every puzzle, as the app does. It is a bundle of its own, which is loaded only
// for an input that `shortcut-reader.ts` cannot read, and for the instructions.
import { openAnyFile, withFileCredits } from "../core/files/open.ts";
import { failure, type Result, success } from "../core/util/result.ts";
import { plural } from "../core/util/text.ts";
import { loadPuzzle, loadPuzzles } from "../puzzles/index.ts";
import type { FoundGame, ReadRequest } from "./shortcut-reader.ts";

export async function readInAnyFormat({ content, file, puzzle, level }: ReadRequest): Promise<Result<FoundGame>> {
  const opened = await openAnyFile(await loadPuzzles(puzzle), content, file);
  if (!opened.ok) return opened;
  const { entries } = opened.value;
  const entry = entries[level - 1];
  if (!entry) return failure(`there is no level ${level}; it has ${plural(entries.length, "level")}`);
  if (!entry.ok) return entry;
  const game = entries.length > 1 ? entry.value : withFileCredits(entry.value, opened.value);
  return success({ puzzle: opened.value.puzzle.id, game });
}

export const instructionsOf = async (id: string): Promise<readonly string[]> => (await loadPuzzle(id)).instructions;
