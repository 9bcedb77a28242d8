// Finds the preset, such as Beginner, that a game was made with, so that the page can name it and offer the next one.
import { sizeNameOf } from "../../../core/contract/menu.ts";
import type { Values } from "../../../core/contract/settings.ts";
import type { PlayModel } from "./model.ts";

/**
 * Returns the name of the game's preset, or its size. It returns undefined for a game that has a name of its own, such as
 * a level of a collection or of a file.
 */
export function presetNameOf({ play, puzzle: { menu }, host }: PlayModel): string | undefined {
  const { game } = play.session;
  if (host || play.source.place || play.source.title || game.about.title || menu.settings.length === 0)
    return undefined;
  return sizeNameOf(menu, game.level) ?? "Custom";
}

/** Returns the second preset if the game has the first one, which is where the tutorial leaves a new player. */
export function presetAfterFirst(model: PlayModel): Values | undefined {
  const [first, second] = Object.entries(model.puzzle.menu.presets);
  return second && presetNameOf(model) === first[0] ? second[1] : undefined;
}
