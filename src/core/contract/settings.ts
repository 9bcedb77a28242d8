// Settings, such as a board's width or a colour. A puzzle declares each setting once, and the front ends turn it into a
// form field or a command-line option.
import { quote } from "../util/text.ts";

export type SettingValue = number | boolean | string;

/** The chosen values of settings, by key. They may come from storage or a form, so a setting validates its value. */
export type Values = Readonly<Record<string, SettingValue | undefined>>;

interface SettingBase<Kind extends string, Type extends SettingValue> {
  /** The kind of value, which decides the kind of form field. */
  readonly kind: Kind;
  /** The setting's key in `Values`. */
  readonly key: string;
  /** The name that is shown to people. */
  readonly label: string;
  /** Set if few players change the setting. The app then shows it under a fold. */
  readonly isRare?: boolean;
  /** Returns the chosen value if it is valid, and otherwise the default. */
  of(values: Values): Type;
}

interface Bounds {
  /** The smallest allowed value. */
  readonly least: number;
  /** The largest allowed value. */
  readonly most: number;
  /** The distance between allowed values. The default is 1. */
  readonly step?: number;
}

export type NumberSetting = SettingBase<"number", number> & Bounds;
export type ToggleSetting = SettingBase<"toggle", boolean>;
export type ColourSetting = SettingBase<"colour", string>;
export interface ChoiceSetting<Option extends string = string> extends SettingBase<"choice", Option> {
  /** The allowed values, each with its label. */
  readonly options: Readonly<Record<Option, string>>;
}

/** The declaration of one setting: its key, its label, its default and the values that it allows. */
export type Setting = NumberSetting | ToggleSetting | ColourSetting | ChoiceSetting;

/** Builds a setting's `of` function. */
function reader<Type extends SettingValue>(key: string, defaultValue: Type, accepts = (_value: Type) => true) {
  return (values: Values): Type => {
    const value = values[key];
    return typeof value === typeof defaultValue && accepts(value as Type) ? (value as Type) : defaultValue;
  };
}

function isWithin({ least, most, step = 1 }: Bounds, value: number): boolean {
  return value >= least && value <= most && (value - least) % step === 0;
}

export function numberSetting(key: string, label: string, defaultValue: number, bounds: Bounds): NumberSetting {
  return { kind: "number", key, label, ...bounds, of: reader(key, defaultValue, (value) => isWithin(bounds, value)) };
}

export function toggleSetting(key: string, label: string, defaultValue: boolean): ToggleSetting {
  return { kind: "toggle", key, label, of: reader(key, defaultValue) };
}

/** A colour's value is always `#rrggbb`, which every renderer understands. */
export function colourSetting(key: string, label: string, defaultValue: string): ColourSetting {
  return { kind: "colour", key, label, of: reader(key, defaultValue, (value) => /^#[0-9a-f]{6}$/i.test(value)) };
}

export function choiceSetting<Option extends string>(
  key: string,
  label: string,
  defaultValue: NoInfer<Option>,
  options: Record<Option, string>,
): ChoiceSetting<Option> {
  const of = reader<Option>(key, defaultValue, (value) => Object.hasOwn(options, value));
  return { kind: "choice", key, label, options, of };
}

/** Marks a setting as one that few players change. */
export const rare = <Kind extends Setting>(setting: Kind): Kind => ({ ...setting, isRare: true });

/** Describes the first value that its setting does not accept. Returns undefined if all the values are valid. */
export function describeInvalidValue(settings: readonly Setting[], values: Values): string | undefined {
  const setting = settings.find(({ key, of }) => values[key] !== undefined && of(values) !== values[key]);
  if (!setting) return undefined;
  const step = setting.kind === "number" && setting.step ? ` in steps of ${setting.step}` : "";
  const allowed =
    setting.kind === "number" ? `must be from ${setting.least} to ${setting.most}${step}, not` : "cannot be";
  const given = values[setting.key];
  const text = typeof given === "object" ? JSON.stringify(given) : String(given);
  return `${setting.label.toLowerCase()} ${allowed} ${/^[\w.+-]{1,30}$/.test(text) ? text : quote(text)}`;
}

/** A puzzle that has a dead-end detector lists this setting among its preferences. */
export const warnOfDeadEnds = toggleSetting("alarms", "Warn of a move that loses the level", true);

/** A puzzle that has a human method lists this setting among its preferences. Its hinter gets `wishes.shortest`. */
export const shortestHints = toggleSetting("shortestHints", "Hints follow the shortest line, not the method", false);

// Every front end has the two sound settings.
export const sound = toggleSetting("sound", "Sound", false);
export const soundSet = choiceSetting("soundSet", "Kind of sound", "chimes", {
  chimes: "Chimes",
  arcade: "Arcade",
  voice: "Voice",
});
