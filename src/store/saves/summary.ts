// Makes and reads the summary of a save. Lists of saved games use summaries, so they never load or replay any moves.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Game } from "../../core/game/game.ts";
import { helpRevealedBy } from "../../core/game/help.ts";
import { levelKeyOf } from "../level-key.ts";
import { randomId } from "../random-id.ts";
import type { LevelPlace, SaveSummary } from "../row-types.ts";
import { isDaily } from "./daily.ts";

/** Returns the fields of a summary that follow from the game itself. */
export function describeGame(puzzle: Puzzle, game: Game) {
  const { status, moveCount, stepCount, level } = game;
  return { status, moveCount, stepCount, levelKey: levelKeyOf(puzzle, level), reveals: helpRevealedBy(game) };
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

export const isInProgress = ({ status, moveCount }: Pick<SaveSummary, "status" | "moveCount">): boolean =>
  status === "playing" && moveCount > 0;

/** Returns the name of a save for a list or a heading, such as "Level 3 · Corridors". */
export function nameOfSave({ title, place }: Pick<SaveSummary, "title" | "place">): string | undefined {
  if (!place || isDaily(place)) return title;
  const { index, position = index } = place;
  return `${position < 0 ? "A former level" : `Level ${position + 1}`} · ${title}`;
}
