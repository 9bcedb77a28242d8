// A collection's id is the hash of its file, so a file that has been edited opens as a new collection. This carries the
// player's progress over from collections with the same file name, to each level whose board is still there.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Transaction } from "../backends/backend.ts";
import { levelKeyOf } from "../level-key.ts";
import type { CollectionTicks, StoredCollection, Summary } from "../row-types.ts";
import { mergeTicks } from "../scores/wins.ts";
import type { Store } from "../store.ts";
import type { LoadedCollection } from "./loaded-collection.ts";

const baseName = (file: string): string => file.replace(/^.*[\\/]/, "");

/** Gives a function that finds a board's slot. It tries the old slot first, as few edits move a level. */
function slotFinder(puzzle: Puzzle, { entries, order }: LoadedCollection) {
  const keyAt = (slot: number) => {
    const entry = entries[slot];
    return entry?.ok ? levelKeyOf(puzzle, entry.value.level) : undefined;
  };
  let slots: Map<string | undefined, number> | undefined;
  return (levelKey: string, oldSlot: number): number | undefined => {
    if (keyAt(oldSlot) === levelKey) return oldSlot;
    slots ??= new Map(order.map((slot) => [keyAt(slot), slot]));
    return slots.get(levelKey);
  };
}

/** Whether the new file is the old one with more at its end, and the old collection has no changes of its own. */
async function isSuperseded(transaction: Transaction, oldId: string, newId: string): Promise<boolean> {
  const [before, after] = (await Promise.all([
    transaction.get("files", oldId),
    transaction.get("files", newId),
  ])) as ArrayLike<unknown>[];
  if (!before || !after || (await transaction.get("arrangements", oldId))) return false;
  return Array.prototype.every.call(before, (byte, index) => byte === after[index]);
}

/** Copies the ticks and moves the saves. An old collection that is wholly a part of the new one is then removed. */
export function carryProgressOver(
  store: Store,
  puzzle: Puzzle,
  collection: LoadedCollection,
  file: string,
): Promise<void> {
  const findSlot = slotFinder(puzzle, collection);
  return store.backend.transact(async (transaction) => {
    const sameNamed = ((await transaction.all("collections")) as StoredCollection[]).filter(
      (other) => other.puzzle === puzzle.id && other.id !== collection.id && baseName(other.file) === baseName(file),
    );
    for (const { id } of sameNamed) {
      const { ticks = {} } = ((await transaction.get("wins", id)) ?? {}) as Partial<CollectionTicks>;
      const moved = Object.entries(ticks).map(([slot, tick]) => [findSlot(tick.levelKey, Number(slot)), tick] as const);
      const found = moved.filter(([slot]) => slot !== undefined);
      await mergeTicks(transaction, { collection: collection.id, ticks: Object.fromEntries(found) });
      for (const save of (await transaction.all("summaries")) as Summary[]) {
        const index = save.place?.collection === id ? findSlot(save.levelKey, save.place.index) : undefined;
        if (index !== undefined)
          await transaction.put("summaries", save.id, {
            ...save,
            title: collection.title,
            place: { collection: collection.id, index },
          });
      }
      if (await isSuperseded(transaction, id, collection.id))
        await Promise.all((["collections", "files"] as const).map((area) => transaction.delete(area, id)));
    }
  });
}
