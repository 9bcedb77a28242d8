// Decides whether a link to a game leads through the tutorial first.
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { newRulesOfLevel } from "../../../play/level-rules.ts";
import type { Listing } from "../../../puzzles/index.ts";
import type { SaveSummary } from "../../../store/row-types.ts";
import { learnRoute, learnRulesRoute } from "../../app/routes.ts";
import { APP_SCOPE, acceptsProgramsSetting, settingsOf } from "../../app/settings.ts";

/**
 * Returns the route of the tutorial that leads on to `route`, if the player has no saved game of this puzzle. Otherwise
 * it returns `route`. The tutorial is also skipped if the app accepts moves from bots, because a bot would have to wait
 * for it.
 */
export function routeViaTutorial(route: string, { id, features }: Listing, saves: readonly SaveSummary[]): string {
  const isNewcomer = !saves.some((save) => save.puzzle === id) && !acceptsProgramsSetting.of(settingsOf(APP_SCOPE));
  return isNewcomer && features.includes("lesson") ? learnRoute(route) : route;
}

/** Returns a route that leads to `route` through the steps for those of a level's rules that the player has not met. */
export function routeViaNewRules(route: string, puzzle: Puzzle, level: unknown): string {
  const rules = newRulesOfLevel(puzzle, level, settingsOf(puzzle.id));
  return rules.length > 0 && !acceptsProgramsSetting.of(settingsOf(APP_SCOPE)) ? learnRulesRoute(route, rules) : route;
}
