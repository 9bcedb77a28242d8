import type { Puzzle } from "../core/puzzle.ts";
import { library } from "./storage.ts";

export type { Shelf } from "../store/shelves.ts";
export { type Progress, progressIn } from "../store/wins.ts";

export const loadShelf = (puzzle: Puzzle, id: string) => library.shelves.load(puzzle, id);

/** The ids and titles of a puzzle's packs and collections. */
export const listShelves = (puzzle: Puzzle) => library.shelves.list(puzzle);
