// Prepares a capture, which is the record of a game that a bot lost, so that it opens just before the losing move.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "../../core/game/game.ts";
import { type GameData, HELP } from "../../core/game/record.ts";
import { unwrap } from "../../core/util/result.ts";

/** Undoes the last move of a lost capture, and makes that move a redo step of its own. Other games are unchanged. */
export function beforeFatalMove(puzzle: Puzzle, data: GameData): GameData {
  if (!data.help?.includes(HELP.capture)) return data;
  const game = unwrap(Game.from(puzzle, data));
  if (game.status !== "lost" || game.step === 0 || game.step < game.stepCount) return data;
  const { moves, steps = moves.map(() => 1) } = { ...game.record(), moves: game.moves };
  const splitSteps = [...steps.slice(0, -1), steps[steps.length - 1] - 1, 1].filter((size) => size > 0);
  return { ...data, moves: moves.slice(0, -1), redo: moves.slice(-1), steps: splitSteps };
}
