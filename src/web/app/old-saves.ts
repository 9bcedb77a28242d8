// Brings the saved games up to date when the app starts. What that takes is loaded only if there is something to do.
import { loadPuzzles } from "../../puzzles/index.ts";
import { savedGames } from "./storage.ts";

/** Converts saves of older releases, and enters in the records the games that ended without being entered. */
export async function updateOldSaves(): Promise<void> {
  await savedGames.upgrade(loadPuzzles);
  if ((await savedGames.listSaves()).every(({ isJudged }) => isJudged)) return;
  await (await import("../pages/records/backfill.ts")).recordUnscoredGames();
}
