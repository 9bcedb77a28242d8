// Adds to the records and statistics the finished games that have not been scored, such as those of an older release.
import { loadPuzzles } from "../../../puzzles/index.ts";
import { backfillScores } from "../../../store/scores/backfill.ts";
import { store } from "../../app/storage.ts";
import { userName } from "./user.ts";

export const recordUnscoredGames = async (): Promise<void> =>
  backfillScores(store.backend, await loadPuzzles(), await userName());
