// Functions that build X11-style options: flags, pairs of flags, and options that take a text, a colour or a number.

import type { ColourSetting, NumberSetting } from "../contract/settings.ts";
import { throwInputError } from "../util/result.ts";
import { quote } from "../util/text.ts";
import { parseColour } from "./colours.ts";
import type { PlaySetup, X11Option } from "./setup.ts";

/** Turns an option's value into its change to the setup. */
type Effect<Value> = (value: Value) => Partial<PlaySetup>;

/** Makes an option without a value. */
export const flagOption = (names: string[], help: string, effect: Partial<PlaySetup>): X11Option => ({
  names,
  help,
  read: () => effect,
});

/** Makes the pair of options `-name` and `-noname`. */
export const toggleOptions = (names: string[], help: string, effect: Effect<boolean>): X11Option[] => [
  flagOption(names, help, effect(true)),
  flagOption(
    names.map((name) => `no${name}`),
    `the opposite of -${names[0]}`,
    effect(false),
  ),
];

/** Makes an option that takes a text, which must not be empty. */
export const textOption = (names: string[], argumentName: string, help: string, effect: Effect<string>): X11Option => ({
  names,
  argumentName,
  help,
  read: (text) => (text.trim() === "" ? throwInputError(`needs a ${argumentName}, not an empty word`) : effect(text)),
});

export function colourOption(
  names: string[],
  help: string,
  effect: (colour: string, name: string) => Partial<PlaySetup>,
): X11Option {
  return textOption(names, "colour", help, (text) =>
    effect(
      parseColour(text) ?? throwInputError(`needs an X11 colour name or #rrggbb, not ${quote(text)}`),
      text.trim(),
    ),
  );
}

type Bounds = Pick<NumberSetting, "least" | "most" | "step">;

export function numberOption(names: string[], help: string, { least, most, step = 1 }: Bounds, effect: Effect<number>) {
  const range = `from ${least} to ${most}${step > 1 ? ` in steps of ${step}` : ""}`;
  return textOption(names, "number", `${help}, ${range}`, (text) => {
    const value = Number(text);
    const fits = /^\+?\d+$/.test(text) && value >= least && value <= most && (value - least) % step === 0;
    return fits ? effect(value) : throwInputError(`must be a whole number ${range}, not ${quote(text)}`);
  });
}

/**
 * Makes the option for a number setting. `part` is `order` for a setting of the menu, and `settings` for a preference.
 */
export const numberSettingOption = (name: string, setting: NumberSetting, part: "order" | "settings"): X11Option =>
  numberOption([name], setting.label.toLowerCase(), setting, (value) => ({ [part]: { [setting.key]: value } }));

export const colourSettingOption = (names: string[], { key, label }: ColourSetting): X11Option =>
  colourOption(names, label.toLowerCase(), (value) => ({ settings: { [key]: value } }));

/** Makes an option that is accepted but ignored, because it needs an X server. */
export const ignoredOption = (name: string, argumentName?: string): X11Option => ({
  names: [name],
  argumentName,
  help: "accepted, and does nothing",
  read: () => ({ notices: [`-${name} is ignored, as there is no X server to ask`] }),
});
