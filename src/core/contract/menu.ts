import { choiceSetting, type NumberSetting, type Setting, type Values } from "./settings.ts";

export const GRADES = ["easy", "medium", "hard"] as const;

export type Grade = (typeof GRADES)[number];

export const grade = choiceSetting("grade", "Grade", "any", {
  any: "Any",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
});

/** Sizes and modes to choose among. */
export interface Choices<Level = unknown> {
  readonly settings: readonly Setting[];
  readonly presets: Readonly<Record<string, Values>>;
  /** The values that give more levels like this one, as far as it tells. */
  settingsOf(level: Level): Values;
}

/** All that can be asked of a new level, `grade` included. A setting's key is also its option: `--first-click`. */
export interface Menu<Level = unknown> extends Choices<Level> {
  /** The two that `--size AxB` sets. */
  readonly size?: readonly [NumberSetting, NumberSetting];
}
