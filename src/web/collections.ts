import type { Puzzle } from "../core/puzzle.ts";
import { savedGames } from "./storage.ts";

export type { LoadedCollection } from "../store/shelves.ts";
export { type Progress, progressIn } from "../store/wins.ts";

export const loadCollection = (puzzle: Puzzle, id: string) => savedGames.catalogue.load(puzzle, id);

/** The ids and titles of a puzzle's packs and collections. */
export const listCollections = (puzzle: Puzzle) => savedGames.catalogue.list(puzzle);
