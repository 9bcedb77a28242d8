// Prepares the play page for a captured game, which is a game that a bot lost in the exerciser. It turns on insight and
// the second board, and points at the bot's last move.
import { hasFeature } from "../../../core/contract/features.ts";
import { HELP } from "../../../core/game/record.ts";
import { overrideSettings } from "../../app/settings.ts";
import type { PlayModel } from "./model.ts";

/** Does nothing unless the game is a capture. May return a function that restores the setting of the second board. */
export function showCapturedGame(model: PlayModel): (() => void) | undefined {
  const { game, puzzle } = model.play.session;
  if (!game.hadHelp(HELP.capture)) return undefined;
  const [next] = game.step === game.stepCount - 1 ? game.movesBetween(game.step, game.stepCount) : [];
  const say = [game.about.notes, next && `Redo makes its last move, “${next}”.`].filter(Boolean).join(" ");
  model.play.assistant.analysis.isInsightOn = hasFeature(puzzle, "analysis");
  model.dispatch({ say, ui: next ? puzzle.exercise.pointAt?.(game.seen, next) : undefined });
  const shown = puzzle.view.secondBoard?.shown;
  return shown && overrideSettings(puzzle.id, { [shown.key]: true });
}
