// Puts levels into collections of one's own. Each function rejects if the browser cannot store the change.
import type { Puzzle } from "../../core/puzzle.ts";
import { creditsOf, type GameData } from "../../core/record.ts";
import { isSameLevel } from "../../core/rules.ts";
import { type Edits, withAdded, withAmended, without } from "../../store/collections.ts";
import type { Place, StoredCollection } from "../../store/store.ts";
import { loadShelf } from "../collections.ts";
import { randomId, store } from "../storage.ts";

export const FIRST_TITLE = "My levels";

/** Those that can be changed: all but the packs. */
export const ownCollections = async (puzzle: Puzzle): Promise<StoredCollection[]> =>
  (await store.collections.list()).filter((collection) => collection.puzzle === puzzle.id);

/** Returns its id. */
export async function newCollection(puzzle: Puzzle, title = FIRST_TITLE): Promise<string> {
  const id = randomId();
  await store.collections.add({ id, puzzle: puzzle.id, file: "", title, size: 0 }, "");
  return id;
}

/** A level as a collection keeps it: at its start, and not dealt, so that it sets no record for its size. */
export const asLevel = (game: GameData): GameData => ({
  ...creditsOf(game),
  level: game.level,
  solutions: game.solutions,
  origin: "file",
});

function placeOfLast({ arrangement: { id, order, slots } }: Edits): Place {
  return { collection: id, index: slots - 1, position: order.indexOf(slots - 1) };
}

/** Adds a level at the end. Without a collection that can be changed, it goes to "My levels", which is made if need be. */
export async function addLevel(puzzle: Puzzle, game: GameData, collection = ""): Promise<Place> {
  const changed = await store.collections.change(collection, (edits) => withAdded(edits, [asLevel(game)]));
  if (changed) return placeOfLast(changed.after);
  const usual = (await ownCollections(puzzle)).find(({ title }) => title === FIRST_TITLE);
  return addLevel(puzzle, game, usual?.id ?? (await newCollection(puzzle)));
}

interface Replacement {
  /** The level's from now on: another board gets a new slot, as its progress starts afresh. */
  readonly place: Place;
  /** How many solutions went with the old board. */
  readonly droppedSolutions?: number;
  /** Brings the old level back, unless the collection has changed again. Tells whether it did. */
  takeBack?(): Promise<boolean>;
}

export async function replaceLevel(puzzle: Puzzle, place: Place, game: GameData): Promise<Replacement> {
  const { collection, index } = place;
  const old = (await loadShelf(puzzle, collection))?.entries[index];
  const isSameBoard = old?.ok && isSameLevel(puzzle.rules, old.value.level, game.level);
  const changed = await store.collections.change(collection, (edits) =>
    isSameBoard && edits.arrangement.order.includes(index)
      ? withAmended(edits, index, asLevel({ solutions: old.value.solutions, ...game }))
      : without(withAdded(edits, [asLevel(game)], index), index),
  );
  if (!changed) return { place: await addLevel(puzzle, game) };
  const { before, after } = changed;
  const isLatest = ({ arrangement }: Edits) => arrangement.revision === after.arrangement.revision;
  const position = after.arrangement.order.indexOf(index);
  return {
    place: position < 0 ? placeOfLast(after) : { collection, index, position },
    droppedSolutions: old?.ok && !isSameBoard ? old.value.solutions?.length : undefined,
    async takeBack() {
      const undone = await store.collections.change(collection, (edits) => (isLatest(edits) ? before : edits));
      return undone !== undefined && isLatest(undone.before);
    },
  };
}
