// The app's records. This module and all that it needs load with the first game, not with the gallery.
import { signal } from "@preact/signals";
import type { Puzzle } from "../../core/puzzle.ts";
import type { HighScore } from "../../core/scoring.ts";
import { Records } from "../../store/records.ts";
import { store } from "../storage.ts";

export const records = new Records(store.backend);

/** Counts changes of the records, for whatever shows them. */
export const recordsVersion = signal(0);

/** Each is told of the records that a game has set. */
export const recordListeners = new Set<(set: readonly HighScore[]) => void>();

/** Keeps the scores that beat those which stand, and returns them. */
export async function importScores(puzzles: readonly Puzzle[], scores: readonly HighScore[]): Promise<HighScore[]> {
  const kept = await records.merge(puzzles, scores);
  recordsVersion.value++;
  return kept;
}
