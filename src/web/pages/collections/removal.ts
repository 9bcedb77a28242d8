import { signal } from "@preact/signals";
import { reportUnstored, store } from "../../app/storage.ts";

/** Counts removals and undone changes, so that a page which shows collections can load them again. */
export const collectionsVersion = signal(0);

interface Removal {
  readonly title: string;
  undo(): Promise<void>;
}

/** Someone's own levels may be in one, so each can be brought back for as long as the page is open. */
export const removals = signal<readonly Removal[]>([]);

export async function removeCollection(id: string, title: string): Promise<void> {
  const restore = await store.collections.remove(id);
  const undo = async () => {
    try {
      await restore();
      removals.value = removals.value.filter((removal) => removal.undo !== undo);
      collectionsVersion.value++;
    } catch (error) {
      reportUnstored("The collection", error);
    }
  };
  removals.value = [...removals.value, { title, undo }];
  collectionsVersion.value++;
}
