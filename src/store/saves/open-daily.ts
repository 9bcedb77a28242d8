import type { Puzzle } from "../../core/contract/puzzle.ts";
import { DAILY_MODE } from "../../core/game/record.ts";
import type { Summary } from "../row-types.ts";
import { dayName } from "./calendar.ts";
import { DAILY_PREFIX } from "./daily.ts";
import type { SavedGames } from "./saved-games.ts";

const savesOfDay = (saves: readonly Summary[], puzzle: string, day: number): Summary[] =>
  saves.filter(({ place }) => place?.collection === DAILY_PREFIX + puzzle && place.index === day);

/** The id of the day's game. `make` is asked for the level only if there is none yet. */
export async function openDaily(
  savedGames: SavedGames,
  puzzle: Puzzle,
  day: number,
  make: () => Promise<{ readonly level: unknown }>,
): Promise<string> {
  const find = async () => savesOfDay(await savedGames.listSaves(), puzzle.id, day)[0]?.id;
  const known = await find();
  if (known) return known;
  const { level } = await make();
  const place = { collection: DAILY_PREFIX + puzzle.id, index: day };
  // Another tab may have begun it meanwhile.
  return (await find()) ?? savedGames.startGame(puzzle, { level, mode: DAILY_MODE }, `Daily · ${dayName(day)}`, place);
}
