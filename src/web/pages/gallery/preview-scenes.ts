// The build draws the samples with this too, so it knows no browser.

import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Values } from "../../../core/contract/settings.ts";
import { Game } from "../../../core/game/game.ts";
import { picture } from "../../../core/scene/picture.ts";
import type { Scene } from "../../../core/scene/shapes.ts";
import { THEMES, type ThemeName, type Tint, tinted } from "../../../core/scene/theme.ts";
import { unwrap } from "../../../core/util/result.ts";

/** A position in every theme, as the theme can change while its puzzle is not loaded. */
export type PreviewScenes = Readonly<Record<ThemeName, Scene>>;

/** Where the build leaves the samples' scenes, by puzzle. */
export const SAMPLES_FILE = "samples.json";

/** About a card's on a desktop. It decides how much detail a view gives; the scene is scaled to the card. */
const viewport = { width: 216, height: 216 };

/** Without a game, they show the puzzle's sample. */
export function drawScenes(puzzle: Puzzle, game?: Game, settings: Values = {}, tint: Tint = {}): PreviewScenes {
  const { seen } = game ?? unwrap(Game.from(puzzle, puzzle.sample()));
  const draw = (name: ThemeName) =>
    picture(puzzle.view, seen, { viewport, settings, theme: tinted(THEMES[name], tint) });
  return { light: draw("light"), dark: draw("dark"), mono: draw("mono") };
}
