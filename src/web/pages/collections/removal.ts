// Removes collections, and keeps each removal so that it can be undone.
import { signal } from "@preact/signals";
import { reportSaveFailure, store } from "../../app/storage.ts";

/** Counts removals and undone changes, so that a page which shows collections can load them again. */
export const collectionsVersion = signal(0);

interface Removal {
  readonly title: string;
  undo(): Promise<void>;
}

/** A collection may hold the user's own designs, so every removal can be undone for as long as the tab is open. */
export const removals = signal<readonly Removal[]>([]);

export async function removeCollection(id: string, title: string): Promise<void> {
  const restore = await store.collections.remove(id);
  const undo = async () => {
    try {
      await restore();
      removals.value = removals.value.filter((removal) => removal.undo !== undo);
      collectionsVersion.value++;
    } catch (error) {
      reportSaveFailure("The collection", error);
    }
  };
  removals.value = [...removals.value, { title, undo }];
  collectionsVersion.value++;
}
