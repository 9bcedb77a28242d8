import type { Listing } from "../../../puzzles/index.ts";
import type { Summary } from "../../../store/row-types.ts";
import { learnRoute } from "../../app/routes.ts";
import { APP, acceptsPrograms, settingsOf } from "../../app/settings.ts";

/** The gallery's way to a game, which for a newcomer leads through the tutorial. A bot would wait behind that. */
export function entrance(route: string, { id, features }: Listing, saves: readonly Summary[]): string {
  const isNewcomer = !saves.some((save) => save.puzzle === id) && !acceptsPrograms.of(settingsOf(APP));
  return isNewcomer && features.includes("lesson") ? learnRoute(route) : route;
}
