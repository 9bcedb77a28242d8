// Starts, opens or resumes a saved game, and returns the route of its play page.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { GameData } from "../../core/game/record.ts";
import type { LoadedCollection } from "../../store/collections/loaded-collection.ts";
import type { LevelPlace } from "../../store/row-types.ts";
import { playRoute } from "./routes.ts";
import { settingsOf } from "./settings.ts";
import { savedGames } from "./storage.ts";

const routeTo = (puzzle: Puzzle, save: Promise<string | undefined>) =>
  save.then((id) => id && playRoute(puzzle.id, id));

export const startGame = async (puzzle: Puzzle, data: GameData, title?: string, place?: LevelPlace) =>
  playRoute(puzzle.id, await savedGames.startGame(puzzle, data, title, place));

/** Opens one level of a collection. There is no route if the level cannot be read. */
export const openLevel = (puzzle: Puzzle, collection: LoadedCollection, index: number) =>
  routeTo(puzzle, savedGames.openLevel(puzzle, collection, index));

export const resumeCollection = (puzzle: Puzzle, collection: LoadedCollection) =>
  routeTo(puzzle, savedGames.resumeCollection(puzzle, collection));

/** Resumes the puzzle's latest game, or starts one if there is none. */
export const resumeGame = (puzzle: Puzzle) => routeTo(puzzle, savedGames.resume(puzzle, settingsOf(puzzle.id)));
