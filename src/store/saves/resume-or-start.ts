// Chooses the game to open when the player has asked for a size and mode, for example with an original's options.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import { Game } from "../../core/game/game.ts";
import type { GameData } from "../../core/game/record.ts";
import { matchesOrder } from "../../core/x11-options/setup.ts";
import type { SavedGames } from "./saved-games.ts";

/**
 * Returns the id of the puzzle's latest save, if that has moves, is in no collection, and has the size and mode in
 * `order`. Otherwise it starts the game in `data`, and returns the new save's id.
 */
export async function resumeOrStart(
  savedGames: SavedGames,
  puzzle: Puzzle,
  order: Values,
  data: GameData,
): Promise<string> {
  const latest = (await savedGames.listSaves()).find((summary) => summary.puzzle === puzzle.id);
  const save = latest && !latest.place && latest.moveCount > 0 ? await savedGames.loadSave(latest.id) : undefined;
  const game = save && Game.from(puzzle, save.session.record);
  return save && game?.ok && matchesOrder(puzzle, game.value, order)
    ? save.summary.id
    : savedGames.startGame(puzzle, data);
}
