// Builds the route at which the browser app opens for `play --web`.
import { basename } from "node:path";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { GameData } from "../../../core/game/record.ts";
import type { PlaySetup } from "../../../core/x11-options/setup.ts";
import { isoDateOf } from "../../../store/saves/calendar.ts";
import type { TerminalInput } from "../../../terminal/open-input.ts";
import { handOverInput, handOverSetup } from "../../io/launch-app.ts";
import { warn } from "../../io/output.ts";

/** Returns the app's page for a tutorial or a daily level, if the options ask for one. */
export function pageFor(
  { id }: Puzzle,
  { tutorial, daily }: { tutorial?: boolean; daily?: number },
): string | undefined {
  const game = daily === undefined ? id : `daily/${id}/${isoDateOf(daily)}`;
  return tutorial ? `learn/${game}` : daily === undefined ? undefined : game;
}

/** Returns the route to open. An input and any options are first stored for the page to fetch. */
export async function appRouteFor(
  puzzle: Puzzle,
  setup: PlaySetup,
  page?: string,
  terminalInput?: TerminalInput,
  requestedGame?: GameData,
) {
  for (const notice of setup.notices) warn(notice);
  const isPlain = [setup.order, setup.settings, setup.display].every((part) => Object.keys(part).length === 0);
  const query = { puzzle: puzzle.id, ...(!isPlain && { setup: await handOverSetup(puzzle, setup, requestedGame) }) };
  if (!terminalInput)
    return isPlain ? `#/${page ?? puzzle.id}` : `#/open?${new URLSearchParams({ ...query, ...(page && { page }) })}`;
  const { opened, content, index } = terminalInput;
  const name = typeof content === "string" ? "From the command line" : basename(opened.file);
  return handOverInput(content, {
    name,
    ...query,
    ...(index !== undefined && { level: String(index + 1) }),
    ...(opened.chosenEncoding && { encoding: opened.chosenEncoding }),
  });
}
