// Opens the level of a day: finds the day's latest save, or starts a game.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { DAILY_MODE } from "../../core/game/record.ts";
import { formatDay } from "./calendar.ts";
import { DAILY_PREFIX } from "./daily.ts";
import { readRemovedDaily } from "./revealed-help.ts";
import type { SavedGames } from "./saved-games.ts";

/** Returns the id of the day's save. It calls `make` for the level only if the store does not have it. */
export async function openDaily(
  savedGames: SavedGames,
  puzzle: Puzzle,
  day: number,
  make: () => Promise<{ readonly level: unknown }>,
): Promise<string> {
  const place = { collection: DAILY_PREFIX + puzzle.id, index: day };
  const findSave = async () =>
    (await savedGames.listSaves()).find(
      (save) => save.place?.collection === place.collection && save.place.index === day,
    )?.id;
  const known = await findSave();
  if (known) return known;
  const removed = await savedGames.store.backend.transact((transaction) => readRemovedDaily(transaction, place));
  const game = removed ?? { level: (await make()).level, mode: DAILY_MODE };
  // Another tab may have started the game while the level was being made.
  return (await findSave()) ?? savedGames.startGame(puzzle, game, `Daily · ${formatDay(day)}`, place);
}
