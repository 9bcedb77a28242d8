// A puzzle's menu as options of a command.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Menu } from "../core/menu.ts";
import type { Setting, Value } from "../core/settings.ts";

const flagOf = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Whatever is no number goes on as text, for the setting to refuse in its own words. */
const numberIn = (text: string): Value => (/^\d+$/.test(text) ? Number(text) : text);

/** Each option, with the value that it gives its setting. */
function optionsFor(setting: Setting): [Option, (text: string) => Value][] {
  const [flag, words] = [flagOf(setting.key), setting.label.toLowerCase()];
  if (setting.kind === "toggle") {
    const off: [Option, () => Value][] = flag.startsWith("no-")
      ? []
      : [[new Option(`--no-${flag}`, `without ${words}`), () => false]];
    return [[new Option(`--${flag}`, words), () => true], ...off];
  }
  if (setting.kind === "number")
    return [[new Option(`--${flag} <n>`, `${words} (default: ${setting.of({})})`), numberIn]];
  const option = new Option(`--${flag} <choice>`, words);
  return [[setting.kind === "choice" ? option.choices(Object.keys(setting.options)) : option, String]];
}

/** Adds the menus' options to a command. The values that they are given arrive in the returned object. */
export function addMenus(command: Command, menus: readonly Menu[]): Record<string, Value> {
  const values: Record<string, Value> = {};
  const sizes = menus.map(({ size: [a, b] }) => `${a.label} by ${b.label}`.toLowerCase());
  command.option("--size <AxB>", [...new Set(sizes)].join(", or "), (text) => {
    const sides = /^(\d+)(?:[x×](\d+))?$/i.exec(text);
    if (!sides) throw new InvalidArgumentError("It must be two numbers, such as 9x7.");
    for (const { size } of menus)
      Object.assign(values, { [size[0].key]: Number(sides[1]), [size[1].key]: Number(sides[2] ?? sides[1]) });
    return text;
  });
  const settings = menus.flatMap(({ size, settings }) =>
    settings.filter((setting) => !size.some((side) => side === setting)),
  );
  for (const setting of new Map(settings.map((one) => [one.key, one])).values()) {
    for (const [option, read] of optionsFor(setting)) {
      command.addOption(option).on(`option:${option.name()}`, (text: string) => {
        values[setting.key] = read(text);
      });
    }
  }
  return values;
}
