// Opens a file or pasted text as a game, and creates or finds its save. An input with several levels is first added to
// the player's collections.
import { basename } from "node:path";
import type { Opened } from "../core/files/open.ts";
import { withFileCredits } from "../core/files/open.ts";
import { describeProblem, problemOf, unwrap } from "../core/util/result.ts";
import { levelKeyOf } from "../store/level-key.ts";
import type { TerminalServices } from "./services.ts";

/** A file or a text whose format has been recognised. */
export interface TerminalInput {
  readonly opened: Opened;
  readonly content: Uint8Array | string;
  /** The index of the level to start at. */
  readonly index?: number;
}

/**
 * Returns the id of the save to open. With `resumes`, an input of a single level continues the player's unfinished game
 * of that level, if there is one.
 */
export async function startFromInput(
  { opened, content, index }: TerminalInput,
  services: TerminalServices,
  resumes = false,
): Promise<string | undefined> {
  const { savedGames, puzzle } = services;
  if (opened.entries.length > 1) {
    const collection = await savedGames.catalogue.add(opened, content, (error) =>
      services.warn(`${opened.file} could not be kept: ${describeProblem(problemOf(error))}`),
    );
    return index === undefined
      ? savedGames.resumeCollection(puzzle, collection)
      : savedGames.openLevel(puzzle, collection, index);
  }
  const game = withFileCredits(unwrap(opened.entries[0]), opened);
  const title = typeof content === "string" ? opened.file : basename(opened.file);
  if (!resumes) return savedGames.startGame(puzzle, game, title);
  // Files in different folders may have the same name, so the level must match too.
  const levelKey = levelKeyOf(puzzle, game.level);
  const latest = (await savedGames.listSaves()).find((save) => save.title === title && save.levelKey === levelKey);
  return latest?.status === "playing" && !game.moves?.length ? latest.id : savedGames.startGame(puzzle, game, title);
}
