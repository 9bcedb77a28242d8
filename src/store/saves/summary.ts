// Describes a game for lists of saved games, so that a list never has to load or replay the moves.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Game } from "../../core/game/game.ts";
import { helpRevealedBy } from "../../core/game/help.ts";
import { levelKeyOf } from "../level-key.ts";
import { randomId } from "../random-id.ts";
import type { Place, Summary } from "../row-types.ts";
import { isDaily } from "./daily.ts";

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

export const isInProgress = ({ status, moveCount }: Pick<Summary, "status" | "moveCount">): boolean =>
  status === "playing" && moveCount > 0;

/** What to call a save in a list or a heading. */
export function nameOfSave({ title, place }: Pick<Summary, "title" | "place">): string | undefined {
  if (!place || isDaily(place)) return title;
  const { index, position = index } = place;
  return `${position < 0 ? "A former level" : `Level ${position + 1}`} · ${title}`;
}
