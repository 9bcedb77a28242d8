// What keys do to the screen rather than to the game.

import { hasFeature } from "../../core/contract/features.ts";
import { DIRECTIONS } from "../../core/util/grid.ts";
import { type Control, helpDialog } from "../dialogs/help.ts";
import { levelsDialog } from "../dialogs/levels.ts";
import { settingsDialog } from "../dialogs/settings.ts";
import type { TerminalServices } from "../services.ts";
import type { GameView } from "./game-view.ts";
import { dailyGame, openTutorial } from "./navigation.ts";
import type { Screen } from "./screen.ts";

/** Rows for one press of a key. */
const SCROLL = 4;

export function controlsOf(screen: Screen, board: GameView, services: TerminalServices): Control[] {
  const { play, stage } = board;
  const outings: Control[] = [];
  if (hasFeature(services.puzzle, "lesson"))
    outings.push({
      label: "Tutorial: the rules in a few steps",
      keys: [],
      run: () => screen.after(() => openTutorial(screen, services)),
    });
  if (hasFeature(services.puzzle, "daily"))
    outings.push({ label: "Today's level", keys: [], run: () => screen.go(() => dailyGame(services)) });
  const controls: Control[] = [
    { label: "Help", keys: ["?", "F1"], run: () => screen.show(helpDialog(screen, board, controls, outings)) },
    {
      label: "Levels and saved games",
      keys: ["l"],
      run: () => screen.after(async () => screen.show(await levelsDialog(screen, play, services))),
    },
    {
      label: "Size, mode and preferences",
      keys: ["Tab"],
      run: () => screen.show(settingsDialog(screen, play, services)),
    },
    { label: "Pause", keys: ["b"], run: () => play.togglePause() },
    { label: "Larger", keys: ["+", "NumpadAdd"], run: () => stage.zoom(1) },
    { label: "Smaller", keys: ["-", "NumpadSubtract"], run: () => stage.zoom(-1) },
    { label: "As large as fits", keys: ["a"], run: () => stage.fit() },
    ...DIRECTIONS.map(({ name, key, x, y }) => ({
      label: `Scroll ${name}`,
      keys: [`Alt+${key}`],
      run: () => stage.scroll({ x: 2 * SCROLL * x, y: SCROLL * y }),
    })),
    { label: "Draw the screen again", keys: ["Ctrl+l"], run: () => screen.redraw() },
    { label: "Back to the shell, until fg", keys: ["Escape"], run: () => screen.exits.suspend() },
    { label: "Quit, and keep the game", keys: ["q"], run: () => screen.exits.quit() },
  ];
  return controls;
}
