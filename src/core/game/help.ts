// Works out which help carries over from one game to another game of the same level, so that a player cannot make a
// game fair again by restarting it, or by going back to it after a look at the solution.
import type { Game } from "./game.ts";
import { HELP } from "./record.ts";

/** The kinds of help that show how a level is solved. */
const SHOWS_SOLUTION = [HELP.hint, HELP.solver, HELP.solution, HELP.bot, HELP.editor, HELP.helpedBefore];

/** What the player has learnt from this game, as the kinds of help that it gives to another game of the same level. */
export function helpRevealedBy(game: Game): string[] {
  return [
    ...(game.stepCount > 0 ? [HELP.restarted] : []),
    ...(SHOWS_SOLUTION.some((help) => game.hadHelp(help)) ? [HELP.helpedBefore] : []),
    ...[HELP.secondBoard, HELP.insight].filter((help) => game.hadHelp(help)),
  ];
}
