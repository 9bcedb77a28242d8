import { Game } from "../core/game.ts";
import { fulfils } from "../core/options/setup.ts";
import type { Puzzle } from "../core/puzzle.ts";
import type { GameData } from "../core/record.ts";
import type { Values } from "../core/settings.ts";
import type { SavedGames } from "./library.ts";

/** Goes on with the puzzle's latest game if it is of the ordered size and mode, and else starts the given one. */
export async function resumeOrStart(
  savedGames: SavedGames,
  puzzle: Puzzle,
  order: Values,
  data: GameData,
): Promise<string> {
  const latest = (await savedGames.listSaves()).find((summary) => summary.puzzle === puzzle.id);
  const save = latest && !latest.place && latest.moveCount > 0 ? await savedGames.loadSave(latest.id) : undefined;
  const game = save && Game.from(puzzle, save.session.record);
  return save && game?.ok && fulfils(puzzle, game.value, order) ? save.summary.id : savedGames.startGame(puzzle, data);
}
