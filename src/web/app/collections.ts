import type { Puzzle } from "../../core/contract/puzzle.ts";
import { savedGames } from "./storage.ts";

export type { LoadedCollection } from "../../store/collections/loaded-collection.ts";
export { type Progress, progressIn } from "../../store/scores/progress.ts";

export const loadCollection = (puzzle: Puzzle, id: string) => savedGames.catalogue.load(puzzle, id);

/** The ids and titles of a puzzle's packs and collections. */
export const listCollections = (puzzle: Puzzle) => savedGames.catalogue.list(puzzle);
