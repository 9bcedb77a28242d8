// Updates the saved games when the app starts. The puzzles and the scoring code are loaded only if a save needs them.
import { loadPuzzles } from "../../puzzles/index.ts";
import { savedGames } from "./storage.ts";

/** Converts the saves of older releases, and adds to the records the finished games that have not been scored. */
export async function updateOldSaves(): Promise<void> {
  // The list is read once, because this runs at every start. The upgrade leaves `isJudged` as it finds it.
  const saves = await savedGames.listSaves();
  if (saves.some(({ levelKey }) => !levelKey)) await savedGames.upgrade(loadPuzzles);
  if (saves.every(({ isJudged }) => isJudged)) return;
  await (await import("../pages/records/backfill.ts")).recordUnscoredGames();
}
