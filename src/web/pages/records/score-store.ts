// The app's records, and the `ScoreStore` through which a game reads and sets them. This module loads with the first
// game, not with the gallery.
import { signal } from "@preact/signals";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { HighScore } from "../../../core/contract/scoring.ts";
import type { ScoreStore } from "../../../play/score-tracker.ts";
import { HighScoreStore } from "../../../store/scores/high-scores.ts";
import { reportSaveFailure, store } from "../../app/storage.ts";
import { userName } from "./user.ts";

export const records = new HighScoreStore(store.backend);

/** Counts changes to the records, so that a component which shows them can load them again. */
export const recordsVersion = signal(0);

/** Each listener is called with the records that a game has set. */
export const recordListeners = new Set<(set: readonly HighScore[]) => void>();

export const scoreStoreFor = (puzzle: Puzzle): ScoreStore => ({
  scoresToBeat: (game) => records.scoresToBeat(puzzle, game).catch(() => []),
  async enter(game, context) {
    const result = await records.enter(puzzle, game, { ...context, user: await userName() });
    if (result.set.length === 0) return result;
    recordsVersion.value++;
    for (const listener of recordListeners) listener(result.set);
    return result;
  },
  runInBackground: (work) => work().catch((error) => reportSaveFailure("The result", error)),
});

/** Stores the scores that beat the current records, and returns those scores. */
export async function importScores(puzzles: readonly Puzzle[], scores: readonly HighScore[]): Promise<HighScore[]> {
  const kept = await records.merge(puzzles, scores);
  recordsVersion.value++;
  return kept;
}
