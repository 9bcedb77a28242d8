// Variants: rules that can be switched on or off for any level of a puzzle, such as whether Flow's paths must fill the
// board. The choice is part of the level, so a level under another rule has its own saves and high scores.
import type { ToggleSetting, Values } from "../contract/settings.ts";
import type { GameData } from "./record.ts";

/** A rule that can be chosen for any level. It may change when a game is won, but not which moves are legal. */
export interface Variant<Level = unknown> {
  /** Names the rule. Its key is also its command-line option, so `fill` gives `--fill` and `--no-fill`. */
  readonly setting: ToggleSetting;
  /** Returns the setting's value in a level. */
  isSetIn(level: Level): boolean;
  /** Returns the level with that value of the setting. */
  set(level: Level, value: boolean): Level;
}

/** A value for one of a puzzle's variants, which a front end can offer to the player. */
export interface VariantChoice {
  /** The key of the variant's setting. */
  readonly key: string;
  /** The value to give to that setting. */
  readonly value: boolean;
  /** The text of a button that makes the choice. */
  readonly label: string;
  /** Why the choice is offered, in a sentence for the player. */
  readonly reason: string;
}

/**
 * Returns a game with its level under other rules. Its moves stay.
 *
 * @param puzzle - The game's puzzle.
 * @param game - A level, with any moves.
 * @param values - Values for the settings of the puzzle's variants. A variant without a value stays as the level has it.
 * @returns The changed game, or the same object if no rule changes.
 * @example
 * ```ts
 * const numberlink = withVariants(flow, { level }, { fill: false });
 * ```
 */
export function withVariants<Level>(
  { variants = [] }: { readonly variants?: readonly Variant<Level>[] },
  game: GameData<Level>,
  values: Values,
): GameData<Level> {
  let { level } = game;
  for (const variant of variants) {
    const value = values[variant.setting.key];
    if (typeof value === "boolean" && value !== variant.isSetIn(level)) level = variant.set(level, value);
  }
  return level === game.level ? game : { ...game, level };
}
