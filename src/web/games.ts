// The library's ways to a game, as routes.
import type { Puzzle } from "../core/puzzle.ts";
import type { GameData } from "../core/record.ts";
import type { Shelf } from "../store/shelves.ts";
import type { Place } from "../store/store.ts";
import { playRoute } from "./route.ts";
import { settingsOf } from "./settings.ts";
import { library } from "./storage.ts";

export { nameOfSave } from "../store/library.ts";

export const loadActivity = () => library.activity();

export const loadSave = (id: string) => library.loadSave(id);

const routeTo = (puzzle: Puzzle, save: Promise<string | undefined>) =>
  save.then((id) => id && playRoute(puzzle.id, id));

export const startGame = async (puzzle: Puzzle, data: GameData, title?: string, place?: Place) =>
  playRoute(puzzle.id, await library.startGame(puzzle, data, title, place));

export const openLevel = (puzzle: Puzzle, shelf: Shelf, index: number) =>
  routeTo(puzzle, library.openLevel(puzzle, shelf, index));

export const resumeShelf = (puzzle: Puzzle, shelf: Shelf) => routeTo(puzzle, library.resumeShelf(puzzle, shelf));

export const resume = (puzzle: Puzzle) => routeTo(puzzle, library.resume(puzzle, settingsOf(puzzle.id)));
