// Describes a game for lists of saved games, so that a list never has to load or replay the moves.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Game } from "../../core/game/game.ts";
import { helpRevealedBy } from "../../core/game/help.ts";
import { digest } from "../../core/util/hash.ts";
import { type Place, randomId, type Summary } from "../store.ts";

/** Levels never change, and hashing a large one after every move would be wasteful. */
const levelKeys = new WeakMap<object, string>();

/**
 * A short key that is equal for equal boards, whichever file they came from. Where a puzzle keeps a high score for each
 * level, this is the id of that level's contest.
 */
export function levelKeyOf(puzzle: Puzzle, level: unknown): string {
  const known = levelKeys.get(Object(level));
  if (known) return known;
  const contest = puzzle.scoring.contestOf(level);
  const key = digest(contest.name === undefined ? contest.key : JSON.stringify(level));
  levelKeys.set(Object(level), key);
  return key;
}

/** The fields of a summary that follow from the game itself. */
export function describeGame(puzzle: Puzzle, game: Game) {
  const { status, moveCount, stepCount, level } = game;
  return { status, moveCount, stepCount, levelKey: levelKeyOf(puzzle, level), reveals: helpRevealedBy(game) };
}

let lastTime = 0;

/** The time of day, but never the same twice, so that of two games saved in one millisecond the later is the latest. */
export function nextSaveTime(): number {
  const now = Date.now();
  // A clock that has been set back by more than a moment is believed.
  lastTime = now <= lastTime && lastTime - now < 1000 ? lastTime + 1 : now;
  return lastTime;
}

/** The summary of a save that begins with this game. */
export function newSummary(puzzle: Puzzle, game: Game, title?: string, place?: Place): Summary {
  const id = randomId();
  const version = { savedAt: nextSaveTime(), stamp: { writer: id, revision: 0 } };
  return { id, puzzle: puzzle.id, title, place, ...describeGame(puzzle, game), isJudged: true, ...version };
}
