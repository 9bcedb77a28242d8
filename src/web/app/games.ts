// The library's ways to a game, as routes.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { GameData } from "../../core/game/record.ts";
import type { LoadedCollection } from "../../store/collections/loaded-collection.ts";
import type { Place } from "../../store/row-types.ts";
import { playRoute } from "./routes.ts";
import { settingsOf } from "./settings.ts";
import { savedGames } from "./storage.ts";

const routeTo = (puzzle: Puzzle, save: Promise<string | undefined>) =>
  save.then((id) => id && playRoute(puzzle.id, id));

export const startGame = async (puzzle: Puzzle, data: GameData, title?: string, place?: Place) =>
  playRoute(puzzle.id, await savedGames.startGame(puzzle, data, title, place));

export const openLevel = (puzzle: Puzzle, collection: LoadedCollection, index: number) =>
  routeTo(puzzle, savedGames.openLevel(puzzle, collection, index));

export const resumeCollection = (puzzle: Puzzle, collection: LoadedCollection) =>
  routeTo(puzzle, savedGames.resumeCollection(puzzle, collection));

export const resume = (puzzle: Puzzle) => routeTo(puzzle, savedGames.resume(puzzle, settingsOf(puzzle.id)));
