import { signal } from "@preact/signals";
import { notice, notify } from "../notices.ts";
import { reportUnstored, store } from "../storage.ts";

/** Counts collections that have come or gone, for the list of them. */
export const collectionsVersion = signal(0);

export async function removeCollection(id: string, title: string): Promise<void> {
  const bringBack = await store.collections.remove(id);
  collectionsVersion.value++;
  const run = async () => {
    notice.value = undefined;
    await bringBack().catch((error) => reportUnstored("The collection", error));
    collectionsVersion.value++;
  };
  // Someone's own levels may be in it, so the offer must not run out.
  notify(`“${title}” is removed, with the games played in it. Their records stay.`, "lasting", { label: "Undo", run });
}
