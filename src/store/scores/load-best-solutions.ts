// Reads a player's best solutions from the store. It combines three sources: the area `solutions`, wins that are only
// in memory, and the games of high scores. A high score may have been imported, or may be older than that area.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { levelKeyOf } from "../level-key.ts";
import type { BestSolution } from "../row-types.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { replayWin, type SolutionFinder, withTitles } from "./best-solutions.ts";
import { bestOf, solutionsKey } from "./wins.ts";

/** Reads the best solutions of one level. Without `level`, it reads those of all the puzzle's levels. */
export async function loadBestSolutions(
  savedGames: SavedGames,
  puzzle: Puzzle,
  level?: unknown,
): Promise<SolutionFinder> {
  await savedGames.writes.done;
  const key = level === undefined ? undefined : solutionsKey(puzzle.id, levelKeyOf(puzzle, level));
  const scoreKeys = puzzle.scoring.measures.map(([measure]) => `${key}.${measure}`);
  const [stored, scores] = await savedGames.store.backend.transact((transaction) =>
    Promise.all([
      key ? Promise.all([transaction.get("solutions", key)]) : transaction.all("solutions"),
      key ? Promise.all(scoreKeys.map((scoreKey) => transaction.get("scores", scoreKey))) : transaction.all("scores"),
    ]),
  );
  const ofScores = scores.map(
    (score) => score?.game && score.puzzle === puzzle.id && replayWin(puzzle, score.game.level, score.game.moves),
  );
  const byLevel = new Map<string, BestSolution[]>();
  for (const row of [...stored, ...savedGames.unstoredWins.map((win) => win.solutions), ...ofScores]) {
    if (row && row.puzzle === puzzle.id)
      byLevel.set(row.levelKey, bestOf([...(byLevel.get(row.levelKey) ?? []), ...row.best]));
  }
  return (wanted) => (byLevel.size > 0 ? withTitles(byLevel.get(levelKeyOf(puzzle, wanted)) ?? []) : []);
}
