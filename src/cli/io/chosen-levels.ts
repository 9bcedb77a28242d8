// Turns the inputs of a command into one list of levels. A level or input that cannot be read keeps its place in the
// list, so that `--json` can report it there.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { titleOfEntry } from "../../core/files/format.ts";
import type { GameData } from "../../core/game/record.ts";
import type { Problem } from "../../core/util/result.ts";
import { type InputOptions, nameOfInput, type OpenedInput, openInput } from "./inputs.ts";

/** The fields with which every JSON object begins. `level` counts from 1. */
interface LevelHeading {
  readonly file: string;
  readonly level: number;
  readonly title: string;
  readonly puzzle: string | null;
}

/** A level that has been read, with any moves that its input holds. */
export interface ChosenLevel {
  readonly heading: LevelHeading;
  readonly input: OpenedInput;
  readonly puzzle: Puzzle;
  readonly game: GameData;
  /** The unchecked answer on the level's line of a JSON Lines file. */
  readonly answer?: unknown;
}

/** A chosen level, or a level or a whole input that could not be read. */
export type ChosenEntry = ChosenLevel | { readonly heading: LevelHeading; readonly problem: Problem };

export const isReadable = (chosen: ChosenEntry): chosen is ChosenLevel => "game" in chosen;

/** Returns the chosen levels of all inputs, in order. It also reports any that cannot be read. */
export async function chooseLevels(inputs: readonly string[], options: InputOptions): Promise<ChosenEntry[]> {
  const chosen: ChosenEntry[] = [];
  for (const file of inputs) {
    const input = await openInput(file, options);
    if (!input.ok) {
      const heading = { file, level: options.level ?? 1, title: "", puzzle: options.puzzle ?? null };
      chosen.push({ heading, problem: input.problem });
      continue;
    }
    const { puzzle } = input.value.opened;
    for (const { number, entry } of input.value.levels) {
      const heading = {
        file,
        level: number,
        title: titleOfEntry(entry) ?? "",
        puzzle: puzzle.id,
      };
      chosen.push(
        entry.ok
          ? { heading, input: input.value, puzzle, game: entry.value, answer: entry.answer }
          : { heading, problem: entry.problem },
      );
    }
  }
  return chosen;
}

/** Names a level for a person, as in "set.sok, level 3, Title". */
export function levelName({ heading: { file, level, title }, input }: ChosenLevel, withFile = true): string {
  const parts = [withFile && nameOfInput(file), input.opened.entries.length > 1 && `level ${level}`];
  return [...parts, title !== String(level) && title].filter(Boolean).join(", ");
}
