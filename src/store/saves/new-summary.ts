// Makes the summary of a save from its game. It is apart from summary.ts because it needs the hash of the level, which
// a page that only lists saves should not have to load.
import { sizeNameOf } from "../../core/contract/menu.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "../../core/game/game.ts";
import { helpRevealedBy } from "../../core/game/help.ts";
import { type GameData, HELP, isOwnSnapshot } from "../../core/game/record.ts";
import { unwrap } from "../../core/util/result.ts";
import { levelKeyOf } from "../level-key.ts";
import { randomId } from "../random-id.ts";
import type { LevelPlace, SavedGame, SaveSummary } from "../row-types.ts";

/** Returns the fields of a summary that follow from the game itself. */
export function describeGame(puzzle: Puzzle, game: Game) {
  const { status, moveCount, stepCount, level, about } = game;
  // The game that a replay shows is over, so what happens after a takeover is no help to it.
  const reveals = game.hadHelp(HELP.takenOver) ? [] : helpRevealedBy(game);
  const snapshots = about.solutions?.some(isOwnSnapshot) && { hasSnapshots: true };
  return {
    status,
    moveCount,
    stepCount,
    sizeName: sizeNameOf(puzzle.menu, level),
    levelKey: levelKeyOf(puzzle, level),
    reveals,
    ...snapshots,
  };
}

let lastTime = 0;

/** Returns the present time, but never the same time twice. Saves within one millisecond thus keep their order. */
export function nextSaveTime(): number {
  const now = Date.now();
  // If the clock has been set back by a second or more, its new time is used.
  lastTime = now <= lastTime && lastTime - now < 1000 ? lastTime + 1 : now;
  return lastTime;
}

/** Returns the summary of a new save for this game. */
export function newSummary(puzzle: Puzzle, game: Game, title?: string, place?: LevelPlace): SaveSummary {
  const id = randomId();
  const version = { savedAt: nextSaveTime(), stamp: { writer: id, revision: 0 } };
  return { id, puzzle: puzzle.id, title, place, ...describeGame(puzzle, game), isJudged: true, ...version };
}

/** Returns a new save of a game. A game that already has moves is marked as loaded, so it cannot set a high score. */
export function newSave(puzzle: Puzzle, data: GameData, title?: string, place?: LevelPlace): SavedGame {
  const game = unwrap(Game.from(puzzle, data));
  if (game.stepCount > 0) game.recordHelp(HELP.loaded);
  return { summary: newSummary(puzzle, game, title, place), session: { record: game.record() } };
}
