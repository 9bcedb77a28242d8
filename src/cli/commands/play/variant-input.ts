// Applies options such as `--no-fill` to the input of `play`. A collection is stored as its file, and `--web` hands the
// file to the page, so the input is written as a new file in which the levels have the chosen rules.
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Values } from "../../../core/contract/settings.ts";
import { collectionOf } from "../../../core/files/format.ts";
import { openFile } from "../../../core/files/open.ts";
import { writeFile } from "../../../core/files/write.ts";
import { withVariants } from "../../../core/game/variants.ts";
import { count } from "../../../core/util/lists.ts";
import { unwrap } from "../../../core/util/result.ts";
import type { TerminalInput } from "../../../terminal/open-input.ts";

/** Tells whether a setting chooses a variant, which unlike a size or a mode can be applied to an input. */
const isVariantKey = ({ variants = [] }: Puzzle, key: string): boolean =>
  variants.some(({ setting }) => setting.key === key);

export const withoutVariants = (puzzle: Puzzle, values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([key]) => !isVariantKey(puzzle, key)));

/** Returns the input with the chosen variants, or the same input if they change no level. Bad levels are left out. */
export function inputWithVariants(input: TerminalInput, values: Values): TerminalInput {
  const { opened, index } = input;
  if (!Object.keys(values).some((key) => isVariantKey(opened.puzzle, key))) return input;
  const collection = collectionOf(opened);
  const games = collection.games.map((game) => withVariants(opened.puzzle, game, values));
  if (games.every((game, position) => game === collection.games[position])) return input;
  const text = String(unwrap(writeFile(opened.puzzle, "fivefold", { ...collection, games })).content);
  const content = typeof input.content === "string" ? text : new TextEncoder().encode(text);
  return {
    opened: unwrap(openFile([opened.puzzle], content, opened.file)),
    content,
    index: index && count(opened.entries.slice(0, index), (entry) => entry.ok),
  };
}
