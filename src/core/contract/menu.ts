// The settings with which a player asks for a new level, such as its size, mode and grade.
import { choiceSetting, type NumberSetting, type Setting, type Values } from "./settings.ts";

export const GRADES = ["easy", "medium", "hard"] as const;

/** How hard a level is. */
export type Grade = (typeof GRADES)[number];

/** The setting that asks the generator for a level of some grade. */
export const grade = choiceSetting("grade", "Grade", "any", {
  any: "Any",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
});

/** The sizes and modes in which new levels can be made. */
export interface LevelChoices<Level = unknown> {
  /** Each setting declares a key, and the values that it allows. */
  readonly settings: readonly Setting[];
  /** Common combinations of values, by name, such as "Expert". */
  readonly presets: Readonly<Record<string, Values>>;
  /** Returns the values that give more levels like this one, as far as the level shows them. */
  settingsOf(level: Level): Values;
}

/**
 * All the settings of a new level, including `grade`. A setting's key also names its command-line option, so
 * `firstClick` is `--first-click`.
 */
export interface Menu<Level = unknown> extends LevelChoices<Level> {
  /** The two settings that `--size AxB` sets. */
  readonly size?: readonly [NumberSetting, NumberSetting];
  /** What else a size must fulfil, if not every size in the two ranges is possible. The command's help shows it. */
  readonly sizeNote?: string;
}

export const matchesPreset = (values: Values, preset: Values): boolean =>
  Object.entries(preset).every(([key, value]) => values[key] === value);

/** Returns the name of a level's preset, such as "Expert", or else its size. Without either, it returns undefined. */
export function sizeNameOf<Level>({ presets, size, settingsOf }: Menu<Level>, level: Level): string | undefined {
  const values = settingsOf(level);
  const preset = Object.keys(presets).find((name) => matchesPreset(values, presets[name]));
  return preset ?? size?.map(({ key }) => values[key]).join("×");
}
