// Puts levels into collections of one's own. Each function rejects if the browser cannot store the change.

import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { creditsOf, type GameData } from "../../../core/game/record.ts";
import { type Edits, withAdded } from "../../../store/collections/edits.ts";
import { type SavedOver, type SaveOverRequest, savedOver } from "../../../store/collections/save-over.ts";
import type { Place, StoredCollection } from "../../../store/row-types.ts";
import { randomId, savedGames, store } from "../../app/storage.ts";
import { collectionsVersion } from "./removal.ts";

export const DEFAULT_TITLE = "My levels";

/** Those that can be changed: all but the packs. */
export const ownCollections = async (puzzle: Puzzle): Promise<StoredCollection[]> =>
  (await store.collections.list()).filter((collection) => collection.puzzle === puzzle.id);

const emptyCollection = (puzzle: Puzzle, title: string): StoredCollection => ({
  id: randomId(),
  puzzle: puzzle.id,
  file: "",
  title,
  size: 0,
});

/** Returns its id. */
export async function newCollection(puzzle: Puzzle, title: string): Promise<string> {
  const collection = emptyCollection(puzzle, title);
  await store.collections.add(collection, "");
  return collection.id;
}

/** A level as a collection keeps it: at its start, and not dealt, so that it sets no record for its size. */
export const asLevel = (game: GameData): GameData => ({
  ...creditsOf(game),
  level: game.level,
  solutions: game.solutions,
  origin: "file",
});

/** Where a level has been put. */
export interface LevelPlacement extends Required<Place> {
  readonly collectionTitle: string;
}

const placementOf = ({ arrangement }: Edits, index: number, collectionTitle: string): LevelPlacement => ({
  collection: arrangement.id,
  index,
  position: arrangement.order.indexOf(index),
  collectionTitle,
});

/** For example: level 3 of “My levels”. */
export const describePlacement = ({ position, collectionTitle }: LevelPlacement): string =>
  `level ${position + 1} of “${collectionTitle}”`;

/** Adds a level at the end. Without a collection that can be changed, it goes to "My levels", which is made if need be. */
export async function addLevel(puzzle: Puzzle, game: GameData, collection = ""): Promise<LevelPlacement> {
  const { after, title } = await store.collections.changeOrCreate(
    collection,
    emptyCollection(puzzle, DEFAULT_TITLE),
    (edits) => withAdded(edits, [asLevel(game)]),
  );
  return placementOf(after, after.arrangement.slots - 1, title);
}

export interface Replacement extends Omit<SavedOver, "edits" | "slot"> {
  readonly placement: LevelPlacement;
  /** Takes the change back, unless the collection has changed again. Tells whether it did. */
  takeBack(): Promise<boolean>;
}

/** Gives nothing if the collection is gone. */
export async function replaceLevel(
  puzzle: Puzzle,
  collection: string,
  request: Omit<SaveOverRequest, "inFile">,
): Promise<Replacement | undefined> {
  const entry = (await savedGames.catalogue.load(puzzle, collection))?.source?.entries[request.slot];
  const whole = { ...request, game: asLevel(request.game), inFile: entry?.ok ? entry.value : undefined };
  const changed = await store.collections.change(collection, (edits) => savedOver(edits, whole).edits);
  if (!changed) return undefined;
  const { before, after, title } = changed;
  const { edits: _, slot, ...report } = savedOver(before, whole);
  const isLatest = ({ arrangement }: Edits) => arrangement.revision === after.arrangement.revision;
  return {
    ...report,
    placement: placementOf(after, slot, title),
    async takeBack() {
      const undone = await store.collections.change(collection, (edits) => (isLatest(edits) ? before : edits));
      collectionsVersion.value++;
      return undone !== undefined && isLatest(undone.before);
    },
  };
}
