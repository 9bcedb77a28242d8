// Adds and replaces levels in the user's own collections. Each function rejects if the browser cannot store the change.

import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { creditsOf, type GameData } from "../../../core/game/record.ts";
import { type CollectionEdits, withLevelsAdded } from "../../../store/collections/edits.ts";
import { applySaveOver, type SaveOverRequest, type SaveOverResult } from "../../../store/collections/save-over.ts";
import type { LevelPlace, StoredCollection } from "../../../store/row-types.ts";
import { randomId, savedGames, store } from "../../app/storage.ts";
import { collectionsVersion } from "./removal.ts";

export const DEFAULT_TITLE = "My levels";

/** Returns the puzzle's collections that can be changed, which are all except the built-in packs. */
export const ownCollections = async (puzzle: Puzzle): Promise<StoredCollection[]> =>
  (await store.collections.list()).filter((collection) => collection.puzzle === puzzle.id);

const emptyCollection = (puzzle: Puzzle, title: string): StoredCollection => ({
  id: randomId(),
  puzzle: puzzle.id,
  file: "",
  title,
  size: 0,
});

/** Creates an empty collection, and returns its id. */
export async function newCollection(puzzle: Puzzle, title: string): Promise<string> {
  const collection = emptyCollection(puzzle, title);
  await store.collections.add(collection, "");
  return collection.id;
}

/**
 * Strips a game down to what a collection keeps: the level, its credits and its solutions. The origin is a file, so
 * that the level cannot set a record for random levels of its size.
 */
export const asLevel = (game: GameData): GameData => ({
  ...creditsOf(game),
  level: game.level,
  solutions: game.solutions,
  origin: "file",
});

/** Where a level has been put. */
export interface LevelPlacement extends Required<LevelPlace> {
  readonly collectionTitle: string;
}

const placementOf = ({ arrangement }: CollectionEdits, index: number, collectionTitle: string): LevelPlacement => ({
  collection: arrangement.id,
  index,
  position: arrangement.order.indexOf(index),
  collectionTitle,
});

/** Returns a text such as: level 3 of “My levels”. */
export const describePlacement = ({ position, collectionTitle }: LevelPlacement): string =>
  `level ${position + 1} of “${collectionTitle}”`;

/**
 * Adds a level at the end of a collection. If that collection is missing or cannot be changed, the level goes to "My
 * levels", which is created if necessary.
 */
export async function addLevel(puzzle: Puzzle, game: GameData, collection = ""): Promise<LevelPlacement> {
  const { after, title } = await store.collections.changeOrCreate(
    collection,
    emptyCollection(puzzle, DEFAULT_TITLE),
    (edits) => withLevelsAdded(edits, [asLevel(game)]),
  );
  return placementOf(after, after.arrangement.slots - 1, title);
}

export interface LevelReplacement extends Omit<SaveOverResult, "edits" | "slot"> {
  readonly placement: LevelPlacement;
  /** Undoes the replacement, unless the collection has changed again. Returns whether it did. */
  undo(): Promise<boolean>;
}

/** Saves an edited level over the one that it came from. Returns `undefined` if the collection no longer exists. */
export async function replaceLevel(
  puzzle: Puzzle,
  collection: string,
  request: Omit<SaveOverRequest, "inFile">,
): Promise<LevelReplacement | undefined> {
  const entry = (await savedGames.catalogue.load(puzzle, collection))?.source?.entries[request.slot];
  const whole = { ...request, game: asLevel(request.game), inFile: entry?.ok ? entry.value : undefined };
  const changed = await store.collections.change(collection, (edits) => applySaveOver(edits, whole).edits);
  if (!changed) return undefined;
  const { before, after, title } = changed;
  const { edits: _, slot, ...report } = applySaveOver(before, whole);
  const isLatest = ({ arrangement }: CollectionEdits) => arrangement.revision === after.arrangement.revision;
  return {
    ...report,
    placement: placementOf(after, slot, title),
    async undo() {
      const undone = await store.collections.change(collection, (edits) => (isLatest(edits) ? before : edits));
      collectionsVersion.value++;
      return undone !== undefined && isLatest(undone.before);
    },
  };
}
