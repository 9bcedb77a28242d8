// Works out a player's progress in the daily levels. A daily game is an ordinary save. Its place names the collection
// `daily:PUZZLE`, which has no file, and its slot there is the day.
import type { LevelPlace } from "../row-types.ts";
import { type PlayerActivity, progressIn } from "../scores/progress.ts";

export const DAILY_PREFIX = "daily:";

export const isDaily = (place: LevelPlace | undefined): boolean => place?.collection.startsWith(DAILY_PREFIX) ?? false;

/**
 * Returns the id of the collection that a place belongs to. A daily level belongs to none, because days cannot be
 * listed and have no next level.
 */
export const collectionIdOf = (place: LevelPlace | undefined): string | undefined =>
  isDaily(place) ? undefined : place?.collection;

type DailyState = "new" | "started" | "lost" | "done";

export function dailyState(activity: PlayerActivity, puzzle: string, day: number): DailyState {
  const { best, isStarted } = progressIn(DAILY_PREFIX + puzzle, activity).get(day) ?? {};
  if (best !== undefined) return "done";
  const latest = activity.saves.find(({ place }) => place?.collection === DAILY_PREFIX + puzzle && place.index === day);
  return latest?.status === "lost" ? "lost" : isStarted ? "started" : "new";
}

/**
 * Counts the days in a row on which the daily level of any puzzle has been won. A win today lengthens the streak, but
 * the streak does not end before today is over.
 */
export function dailyStreak({ wins }: PlayerActivity, today: number): number {
  const daily = wins.filter(({ collection }) => collection.startsWith(DAILY_PREFIX));
  const days = new Set(daily.flatMap(({ ticks }) => Object.keys(ticks).map(Number)));
  let before = 0;
  while (days.has(today - before - 1)) before++;
  return before + Number(days.has(today));
}
