// A daily game is an ordinary save, placed in a collection that has no file and a slot for every day.

import type { Place } from "../row-types.ts";
import type { Activity } from "../scores/progress.ts";
import { progressIn } from "../scores/progress.ts";

export const DAILY_PREFIX = "daily:";

export const isDaily = (place: Place | undefined): boolean => place?.collection.startsWith(DAILY_PREFIX) ?? false;

/** The collection that a game is a level of. The days are none: they cannot be listed, and have no next level. */
export const collectionAt = (place: Place | undefined): string | undefined =>
  isDaily(place) ? undefined : place?.collection;

export type DailyState = "new" | "started" | "done";

export function dailyState(activity: Activity, puzzle: string, day: number): DailyState {
  const { best, isStarted } = progressIn(DAILY_PREFIX + puzzle, activity).get(day) ?? {};
  return best !== undefined ? "done" : isStarted ? "started" : "new";
}

/** The days in a row on which some daily level is done. Today can lengthen the run, but not yet end it. */
export function streakOf({ wins }: Activity, today: number): number {
  const daily = wins.filter(({ collection }) => collection.startsWith(DAILY_PREFIX));
  const days = new Set(daily.flatMap(({ ticks }) => Object.keys(ticks).map(Number)));
  let before = 0;
  while (days.has(today - before - 1)) before++;
  return before + Number(days.has(today));
}
