import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import { Game } from "../../core/game/game.ts";
import type { GameData } from "../../core/game/record.ts";
import { fulfils } from "../../core/x11-options/setup.ts";
import type { SavedGames } from "./saved-games.ts";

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
