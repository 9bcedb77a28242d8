// Draws the scenes for a gallery card's preview. The build draws the sample levels with this module too, so it must not
// use the DOM.

import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Values } from "../../../core/contract/settings.ts";
import { Game } from "../../../core/game/game.ts";
import { picture } from "../../../core/scene/picture.ts";
import type { Scene } from "../../../core/scene/shapes.ts";
import { applyTint, THEMES, type ThemeName, type Tint } from "../../../core/scene/theme.ts";
import { unwrap } from "../../../core/util/result.ts";

/** One position, drawn in every theme, because the theme can change while the puzzle is not loaded. */
export type PreviewScenes = Readonly<Record<ThemeName, Scene>>;

/**
 * This is about the size of a card on a desktop. It decides how much detail is drawn; the scene is scaled to the card.
 */
const viewport = { width: 216, height: 216 };

/** Draws a game's position or, without a game, the puzzle's sample level. */
export function drawScenes(puzzle: Puzzle, game?: Game, settings: Values = {}, tint: Tint = {}): PreviewScenes {
  const { seen } = game ?? unwrap(Game.from(puzzle, puzzle.sample()));
  const draw = (name: ThemeName) =>
    picture(puzzle.view, seen, { viewport, settings, theme: applyTint(THEMES[name], tint) });
  return { light: draw("light"), dark: draw("dark"), mono: draw("mono") };
}
