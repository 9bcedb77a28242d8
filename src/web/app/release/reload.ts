// Checks that a reload of the page would lose none of the player's work.
import { notify } from "../notices.ts";
import { isStorageAvailable, savedDrafts, savedGames } from "../storage.ts";

/** Waits for pending writes, and returns whether all work is stored. If it is not, this shows a notice. */
export async function isSafeToReload(): Promise<boolean> {
  await Promise.all([savedGames.writes.done, savedDrafts.writes.done]);
  const isSafe = isStorageAvailable.value && savedGames.unstored.length + savedDrafts.unstored.length === 0;
  if (!isSafe) notify("This browser could not store your work. Save it as files, and then reload the page.", "alarm");
  return isSafe;
}
