// A daily game is an ordinary save, placed in a collection that has no file and a slot for every day.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { DAILY_MODE } from "../../core/game/record.ts";
import { type Activity, progressIn } from "../scores/wins.ts";
import type { Place, Summary } from "../store.ts";
import { dayName } from "./calendar.ts";
import type { SavedGames } from "./saved-games.ts";

const PREFIX = "daily:";

export const isDaily = (place: Place | undefined): boolean => place?.collection.startsWith(PREFIX) ?? false;

/** The collection that a game is a level of. The days are none: they cannot be listed, and have no next level. */
export const collectionAt = (place: Place | undefined): string | undefined =>
  isDaily(place) ? undefined : place?.collection;

const savesOf = (saves: readonly Summary[], puzzle: string, day: number): Summary[] =>
  saves.filter(({ place }) => place?.collection === PREFIX + puzzle && place.index === day);

export type DailyState = "new" | "started" | "done";

export function dailyState(activity: Activity, puzzle: string, day: number): DailyState {
  const { best, isStarted } = progressIn(PREFIX + puzzle, activity).get(day) ?? {};
  return best !== undefined ? "done" : isStarted ? "started" : "new";
}

/** The days in a row on which some daily level is done. Today can lengthen the run, but not yet end it. */
export function streakOf({ wins }: Activity, today: number): number {
  const daily = wins.filter(({ collection }) => collection.startsWith(PREFIX));
  const days = new Set(daily.flatMap(({ ticks }) => Object.keys(ticks).map(Number)));
  let before = 0;
  while (days.has(today - before - 1)) before++;
  return before + Number(days.has(today));
}

/** The id of the day's game. `make` is asked for the level only if there is none yet. */
export async function openDaily(
  savedGames: SavedGames,
  puzzle: Puzzle,
  day: number,
  make: () => Promise<{ readonly level: unknown }>,
): Promise<string> {
  const find = async () => savesOf(await savedGames.listSaves(), puzzle.id, day)[0]?.id;
  const known = await find();
  if (known) return known;
  const { level } = await make();
  const place = { collection: PREFIX + puzzle.id, index: day };
  // Another tab may have begun it meanwhile.
  return (await find()) ?? savedGames.startGame(puzzle, { level, mode: DAILY_MODE }, `Daily · ${dayName(day)}`, place);
}
