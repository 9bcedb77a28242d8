// Carries a player's progress over to a file of levels that has been edited. A collection's id is the hash of its file,
// so an edited file opens as a new collection. Ticks and saves come to it from the collections with the same file name,
// for each level whose board is still in the file.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Transaction } from "../backends/backend.ts";
import { levelKeyOf } from "../level-key.ts";
import { mergeTicks } from "../scores/wins.ts";
import type { Store } from "../store.ts";
import type { LoadedCollection } from "./loaded-collection.ts";

const baseName = (file: string): string => file.replace(/^.*[\\/]/, "");

/** Returns a function that finds a board's slot. That function tries the old slot first, as few edits move a level. */
function slotFinder(puzzle: Puzzle, { entries, order }: LoadedCollection) {
  const listed = new Set(order);
  const keyAt = (slot: number) => {
    const entry = listed.has(slot) ? entries[slot] : undefined;
    return entry?.ok ? levelKeyOf(puzzle, entry.value.level) : undefined;
  };
  let slots: Map<string | undefined, number> | undefined;
  return (levelKey: string, oldSlot: number): number | undefined => {
    if (keyAt(oldSlot) === levelKey) return oldSlot;
    slots ??= new Map(order.map((slot) => [keyAt(slot), slot]));
    return slots.get(levelKey);
  };
}

/** Tells how the new collection's file differs from the old one's. `appended` means that it only has more at its end. */
async function compareFiles(transaction: Transaction, oldId: string, newId: string) {
  const [before, after] = await Promise.all([oldId, newId].map((id) => transaction.get("files", id)));
  if (!before || !after || !Array.prototype.every.call(before, (byte, index) => byte === after[index]))
    return "changed";
  return before.length === after.length ? "same" : "appended";
}

/**
 * Copies the ticks and moves the saves to `collection`. An old collection is then removed if the new one contains all of
 * it: the file has only grown at its end, and neither collection has been changed in Fivefold.
 */
export function carryProgressOver(
  store: Store,
  puzzle: Puzzle,
  collection: LoadedCollection,
  file: string,
): Promise<void> {
  const findSlot = slotFinder(puzzle, collection);
  return store.backend.transact(async (transaction) => {
    const sameNamed = (await transaction.all("collections")).filter(
      (other) => other.puzzle === puzzle.id && other.id !== collection.id && baseName(other.file) === baseName(file),
    );
    for (const { id } of sameNamed) {
      const difference = await compareFiles(transaction, id, collection.id);
      // A second collection of the very same file is a separate copy, and keeps its own progress.
      if (difference === "same") continue;
      const { ticks = {} } = (await transaction.get("wins", id)) ?? {};
      const moved = Object.entries(ticks).map(([slot, tick]) => [findSlot(tick.levelKey, Number(slot)), tick] as const);
      const found = moved.filter(([slot]) => slot !== undefined);
      await mergeTicks(transaction, { collection: collection.id, ticks: Object.fromEntries(found) });
      for (const save of await transaction.all("summaries")) {
        const index = save.place?.collection === id ? findSlot(save.levelKey, save.place.index) : undefined;
        if (index === undefined) continue;
        const place = { collection: collection.id, index };
        await transaction.put("summaries", save.id, { ...save, title: collection.title, place });
      }
      if (difference === "appended" && collection.isSameAsFile && !(await transaction.get("arrangements", id)))
        await Promise.all([transaction.delete("collections", id), transaction.delete("files", id)]);
    }
  });
}
