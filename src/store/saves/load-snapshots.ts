// Reads the snapshots and reverse games that a player has made, so that a collection can be exported with them.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { isOwnSnapshot, type Solution } from "../../core/game/record.ts";
import { levelKeyOf } from "../level-key.ts";
import type { SolutionFinder } from "../scores/best-solutions.ts";
import type { SavedGames } from "./saved-games.ts";

/** Takes each level's snapshots from its latest save, because a new game of a level inherits them from the one before. */
export async function loadSnapshots(savedGames: SavedGames, puzzle: Puzzle): Promise<SolutionFinder> {
  const saves = (await savedGames.listSaves()).filter((save) => save.puzzle === puzzle.id);
  const latest = new Map(saves.toReversed().map((save) => [save.levelKey, save]));
  const byLevel = new Map<string, Solution[]>();
  for (const { id, levelKey, hasSnapshots } of latest.values()) {
    const save = hasSnapshots ? await savedGames.loadSave(id) : undefined;
    if (save) byLevel.set(levelKey, save.session.record.solutions?.filter(isOwnSnapshot) ?? []);
  }
  return (level) => (byLevel.size > 0 ? (byLevel.get(levelKeyOf(puzzle, level)) ?? []) : []);
}
