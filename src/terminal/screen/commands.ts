// The commands that belong to the terminal rather than to a puzzle, with their keys: the dialogs, pause, zoom,
// scrolling, suspend and quit. The help dialog shows the same list.

import { hasFeature } from "../../core/contract/features.ts";
import { DIRECTIONS } from "../../core/util/grid.ts";
import { formatList } from "../../core/util/text.ts";
import { REVERSE_KEY, SNAPSHOTS_KEY } from "../../play/labels.ts";
import { rulesOfLevel } from "../../play/level-rules.ts";
import { reverseGameOf } from "../../play/snapshots/meeting.ts";
import { helpDialog, type ScreenCommand } from "../dialogs/help.ts";
import { levelsDialog } from "../dialogs/levels.ts";
import { openReverseGame } from "../dialogs/reverse-play.ts";
import { settingsDialog } from "../dialogs/settings.ts";
import { snapshotsDialog } from "../dialogs/snapshots.ts";
import type { TerminalServices } from "../services.ts";
import type { GameView } from "./game-view.ts";
import { LEARN_RULES_KEY } from "./key-hints.ts";
import { dailyGame, openTutorial } from "./navigation.ts";
import type { ScreenHost } from "./screen-host.ts";

/** How many rows one key press scrolls. */
const SCROLL_ROWS = 4;

export function screenCommands(screen: ScreenHost, gameView: GameView, services: TerminalServices): ScreenCommand[] {
  const { play, boardView } = gameView;
  const menuItems: ScreenCommand[] = [];
  if (hasFeature(services.puzzle, "lesson"))
    menuItems.push({
      label: "Tutorial: the rules in a few steps",
      keys: [],
      run: () => screen.runBlocking(() => openTutorial(screen, services)),
    });
  if (hasFeature(services.puzzle, "daily"))
    menuItems.push({ label: "Today's level", keys: [], run: () => screen.openSave(() => dailyGame(services)) });
  const rules = rulesOfLevel(services.puzzle, play.session.game.level);
  const learnRules: ScreenCommand = {
    label: `Learn ${formatList(rules.map(({ name }) => name))}`,
    keys: [LEARN_RULES_KEY],
    run: () =>
      screen.runBlocking(() => openTutorial(screen, services, play.newRules.length > 0 ? play.newRules : rules)),
  };
  const optional: ScreenCommand[] = [];
  if (hasFeature(services.puzzle, "reversePlay"))
    optional.push({
      label: "Reverse play",
      keys: [REVERSE_KEY],
      run: () => openReverseGame(screen, play, services, reverseGameOf(play.session.game)),
    });
  if (hasFeature(services.puzzle, "snapshots"))
    optional.push({
      label: "Snapshots and solutions",
      keys: [SNAPSHOTS_KEY],
      run: () => screen.showDialog(snapshotsDialog(screen, play, services)),
    });
  const commands: ScreenCommand[] = [
    {
      label: "Help",
      keys: ["?", "F1"],
      run: () => screen.showDialog(helpDialog(screen, gameView, commands, menuItems)),
    },
    {
      label: "Levels and saved games",
      keys: ["l"],
      run: () => screen.runBlocking(async () => screen.showDialog(await levelsDialog(screen, play, services))),
    },
    {
      label: services.puzzle.menu.settings.length > 0 ? "Size, mode and preferences" : "Preferences",
      keys: ["Tab"],
      run: () => screen.showDialog(settingsDialog(screen, play, services)),
    },
    ...(rules.length > 0 ? [learnRules] : []),
    ...optional,
    { label: "Pause", keys: ["b"], run: () => play.togglePause() },
    { label: "Larger", keys: ["+", "NumpadAdd"], run: () => boardView.zoom(1) },
    { label: "Smaller", keys: ["-", "NumpadSubtract"], run: () => boardView.zoom(-1) },
    { label: "As large as fits", keys: ["a"], run: () => boardView.fit() },
    ...DIRECTIONS.map(({ name, key, x, y }) => ({
      label: `Scroll ${name}`,
      keys: [`Alt+${key}`],
      run: () => boardView.scroll({ x: 2 * SCROLL_ROWS * x, y: SCROLL_ROWS * y }),
    })),
    { label: "Draw the screen again", keys: ["Ctrl+l"], run: () => screen.redraw() },
    { label: "Back to the shell, until fg", keys: ["Escape"], run: () => screen.exits.suspend() },
    { label: "Quit, and keep the game", keys: ["q"], run: () => screen.exits.quit() },
  ];
  return commands;
}
