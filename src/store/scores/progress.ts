// Works out which levels of a collection a player has started or won, from the saves and the ticks.
import { count } from "../../core/util/lists.ts";
import type { CollectionTicks, SaveSummary } from "../row-types.ts";

/** Everything that is needed to show a player's progress in any collection. */
export interface PlayerActivity {
  /** The summaries of all saves, the latest first. */
  readonly saves: readonly SaveSummary[];
  readonly wins: readonly CollectionTicks[];
}

export interface LevelProgress {
  /** The fewest moves with which the level has been won. */
  readonly best?: number;
  readonly isStarted: boolean;
}

/** Returns the progress on each level of a collection that has been opened or won, by slot. */
export function progressIn(collection: string, { saves, wins }: PlayerActivity): Map<number, LevelProgress> {
  const progress = new Map<number, LevelProgress>();
  for (const { place, moveCount } of saves) {
    if (place?.collection !== collection) continue;
    progress.set(place.index, { isStarted: progress.get(place.index)?.isStarted || moveCount > 0 });
  }
  const ticks = wins.filter((row) => row.collection === collection).flatMap((row) => Object.entries(row.ticks));
  for (const [slot, { moves }] of ticks) {
    const { best = moves, isStarted = false } = progress.get(Number(slot)) ?? {};
    progress.set(Number(slot), { best: Math.min(best, moves), isStarted });
  }
  return progress;
}

/** Counts the levels in these slots that have been won. */
export const countSolved = (slots: readonly number[], progress?: ReadonlyMap<number, LevelProgress>): number =>
  count(slots, (slot) => progress?.get(slot)?.best !== undefined);
