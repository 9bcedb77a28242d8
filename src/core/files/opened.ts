// The result of opening a file: its puzzle, its format and its levels.
import type { Puzzle } from "../contract/puzzle.ts";
import { type GameData, verbatimField } from "../game/record.ts";
import type { Problem } from "../util/result.ts";
import type { Contents, Format } from "./format.ts";

/** A file that was recognised and read. It has at least one entry, but any of its entries may be bad. */
export interface Opened<Level = unknown> extends Contents<Level> {
  /** The name that messages use for the file. */
  readonly file: string;
  /** The puzzle that the file belongs to. */
  readonly puzzle: Puzzle<Level>;
  /** The format that the file is in. */
  readonly format: Format<Level>;
  /** The encoding that Fivefold took the text to be in, if that is not UTF-8 or UTF-16. `warnings` then says so too. */
  readonly guessedEncoding?: string;
  /** The encoding that the caller gave. */
  readonly chosenEncoding?: string;
  /**
   * Warnings about the whole file, and about the text of the levels that were parsed when it was opened.
   * `warningsAbout` gives the warnings of later levels.
   */
  readonly warnings: readonly Problem[];
}

/** Gives a file's only game the credits of the file, because there is no collection to keep them. */
export function withFileCredits<Level>(
  game: GameData<Level>,
  { title, author, notes, verbatim = [] }: Contents,
): GameData<Level> {
  const allNotes = [notes, game.notes].filter(Boolean).join("\n\n");
  return {
    ...game,
    title: game.title ?? title,
    author: game.author ?? author,
    notes: allNotes || undefined,
    ...verbatimField([...verbatim, ...(game.verbatim ?? [])]),
  };
}
