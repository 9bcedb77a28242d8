// A capture opens where its bot went wrong, with all that is known on show.

import { hasFeature } from "../../../core/contract/features.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { Game } from "../../../core/game/game.ts";
import { type GameData, HELP } from "../../../core/game/record.ts";
import { unwrap } from "../../../core/util/result.ts";
import { lendSettings } from "../../app/settings.ts";
import type { PlayModel } from "./model.ts";

/** A lost capture with its last move undone, as a step of its own. Any other game is left as it is. */
export function beforeFatalMove(puzzle: Puzzle, data: GameData): GameData {
  if (!data.help?.includes(HELP.capture)) return data;
  const game = unwrap(Game.from(puzzle, data));
  if (game.status !== "lost" || game.step === 0 || game.step < game.stepCount) return data;
  const { moves, steps = moves.map(() => 1) } = { ...game.record(), moves: game.moves };
  const parted = [...steps.slice(0, -1), steps[steps.length - 1] - 1, 1].filter((size) => size > 0);
  return { ...data, moves: moves.slice(0, -1), redo: moves.slice(-1), steps: parted };
}

/** For a capture, returns a function that hides again what this has shown. */
export function beginPostMortem(model: PlayModel): (() => void) | undefined {
  const { game, puzzle } = model.play.session;
  if (!game.hadHelp(HELP.capture)) return undefined;
  const [next] = game.step === game.stepCount - 1 ? game.movesBetween(game.step, game.stepCount) : [];
  const say = [game.about.notes, next && `Redo makes its last move, “${next}”.`].filter(Boolean).join(" ");
  model.play.assistant.analysis.isInsightOn = hasFeature(puzzle, "analysis");
  model.dispatch({ say, ui: next ? puzzle.exercise.pointAt?.(game.seen, next) : undefined });
  const shown = puzzle.view.secondBoard?.shown;
  return shown && lendSettings(puzzle.id, { [shown.key]: true });
}
