import { notify } from "../notices.ts";
import { draftFolder, isStorageAvailable, savedGames } from "../storage.ts";

/** Whether the page can go without loss. If not, that is told. */
export async function isSafeToReload(): Promise<boolean> {
  await Promise.all([savedGames.writes.done, draftFolder.writes.done]);
  const isSafe = isStorageAvailable.value && savedGames.unstored.length + draftFolder.unstored.length === 0;
  if (!isSafe) notify("This browser could not store your work. Save it as files, and then reload the page.", "alarm");
  return isSafe;
}
