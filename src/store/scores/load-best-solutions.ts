// Reads a player's best solutions from the store. It combines three sources: the area `solutions`, wins that are only
// in memory, and the games of high scores. A high score may have been imported, or may be older than that area.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { holderName } from "../../core/game/high-scores.ts";
import { levelKeyOf } from "../level-key.ts";
import type { BestSolution } from "../row-types.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { replayWin, type SolutionFinder, withTitles } from "./best-solutions.ts";
import { scoreKey } from "./high-scores.ts";
import { bestOf, solutionsKey } from "./wins.ts";

/** Reads the best solutions of one level. Without `level`, it reads those of all the puzzle's levels. */
export async function loadBestSolutions(
  savedGames: SavedGames,
  puzzle: Puzzle,
  level?: unknown,
): Promise<SolutionFinder> {
  await savedGames.writes.done;
  const [stored, scores] = await savedGames.store.backend.transact(async (transaction) => {
    if (level === undefined) return Promise.all([transaction.all("solutions"), transaction.all("scores")]);
    const levelKey = levelKeyOf(puzzle, level);
    const scoreKeys = puzzle.scoring.measures.map(([measure]) => scoreKey(puzzle.id, levelKey, measure));
    return Promise.all([
      Promise.all([transaction.get("solutions", solutionsKey(puzzle.id, levelKey))]),
      Promise.all(scoreKeys.map((key) => transaction.get("scores", key))),
    ]);
  });
  const ofScores = scores.map(
    (score) => score?.game && score.puzzle === puzzle.id && replayWin(puzzle, score.game.level, score.game.moves),
  );
  const byLevel = new Map<string, BestSolution[]>();
  for (const row of [...stored, ...savedGames.unstoredWins.map((win) => win.solutions), ...ofScores]) {
    if (row && row.puzzle === puzzle.id)
      byLevel.set(row.levelKey, bestOf([...(byLevel.get(row.levelKey) ?? []), ...row.best]));
  }
  const player = holderName(savedGames.playerName());
  return (wanted) => (byLevel.size > 0 ? withTitles(byLevel.get(levelKeyOf(puzzle, wanted)) ?? [], player) : []);
}
