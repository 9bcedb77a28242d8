import type { Listing } from "../../../puzzles/index.ts";
import type { SaveSummary } from "../../../store/row-types.ts";
import { learnRoute } from "../../app/routes.ts";
import { APP_SCOPE, acceptsProgramsSetting, settingsOf } from "../../app/settings.ts";

/** The gallery's way to a game, which for a newcomer leads through the tutorial. A bot would wait behind that. */
export function routeViaTutorial(route: string, { id, features }: Listing, saves: readonly SaveSummary[]): string {
  const isNewcomer = !saves.some((save) => save.puzzle === id) && !acceptsProgramsSetting.of(settingsOf(APP_SCOPE));
  return isNewcomer && features.includes("lesson") ? learnRoute(route) : route;
}
