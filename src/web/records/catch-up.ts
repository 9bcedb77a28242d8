import { loadPuzzles } from "../../puzzles/index.ts";
import { backfillScores } from "../../store/catch-up.ts";
import { store } from "../storage.ts";
import { userName } from "./user.ts";

export const enterUnjudged = async (): Promise<void> =>
  backfillScores(store.backend, await loadPuzzles(), await userName());
