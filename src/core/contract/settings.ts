import { quote } from "../util/text.ts";

export type Value = number | boolean | string;

/** Chosen values by key. They come from storage and forms, so a setting trusts none of them. */
export type Values = Readonly<Record<string, Value | undefined>>;

interface SettingBase<Kind extends string, Type extends Value> {
  readonly kind: Kind;
  readonly key: string;
  readonly label: string;
  /** The chosen value if it is a valid one, else the default. */
  of(values: Values): Type;
}

interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly step?: number;
}

export type NumberSetting = SettingBase<"number", number> & Bounds;
export type ToggleSetting = SettingBase<"toggle", boolean>;
export type ColourSetting = SettingBase<"colour", string>;
export interface ChoiceSetting<Option extends string = string> extends SettingBase<"choice", Option> {
  /** Each option's label. */
  readonly options: Readonly<Record<Option, string>>;
}

/** Declared by a puzzle, and turned into a form or an option by a front end. */
export type Setting = NumberSetting | ToggleSetting | ColourSetting | ChoiceSetting;

function reader<Type extends Value>(key: string, defaultValue: Type, accepts = (_value: Type) => true) {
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

/** Colours are always `#rrggbb`, which every painter understands. */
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

/** What is wrong with the first value that its setting does not accept. */
export function faultIn(settings: readonly Setting[], values: Values): string | undefined {
  const setting = settings.find(({ key, of }) => values[key] !== undefined && of(values) !== values[key]);
  if (!setting) return undefined;
  const step = setting.kind === "number" && setting.step ? ` in steps of ${setting.step}` : "";
  const allowed =
    setting.kind === "number" ? `must be from ${setting.least} to ${setting.most}${step}, not` : "cannot be";
  const given = values[setting.key];
  const text = typeof given === "object" ? JSON.stringify(given) : String(given);
  return `${setting.label.toLowerCase()} ${allowed} ${/^[\w.+-]{1,30}$/.test(text) ? text : quote(text)}`;
}

/** A puzzle with a lookout lists this among its preferences. */
export const alarms = toggleSetting("alarms", "Warn of a move that loses the level", true);

// Every front end has these.
export const sound = toggleSetting("sound", "Sound", false);
export const soundSet = choiceSetting("soundSet", "Kind of sound", "chimes", {
  chimes: "Chimes",
  arcade: "Arcade",
  voice: "Voice",
});
