// A puzzle's menu as options of a command.
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import type { Menu } from "../core/menu.ts";
import type { Setting, Value } from "../core/settings.ts";
import { findPuzzle, loadPuzzles, PUZZLES } from "../puzzles/index.ts";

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

function addMenus(command: Command, menus: readonly Menu[], values: Record<string, Value>): void {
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
}

const settingsByCommand = new Map<Command, Record<string, Value>>();

/** A command that takes a puzzle and its settings. The values that are given arrive in `settings`. */
export function settingCommand(name: string, description: string, argument = "<puzzle>") {
  const command = new Command(name)
    .description(description)
    .addArgument(new Argument(argument).choices(PUZZLES.map(({ id }) => id)));
  const settings: Record<string, Value> = {};
  settingsByCommand.set(command, settings);
  return { command, settings };
}

/** To be called before a command parses its words. Only a loaded puzzle can tell its settings, which no other command should wait for. */
export async function addSettingOptions(command: Command, words: readonly string[]): Promise<void> {
  const settings = settingsByCommand.get(command);
  if (!settings) return;
  const named = [...new Set(words.filter(findPuzzle))];
  const puzzles = await loadPuzzles(named.length === 1 ? named[0] : undefined);
  addMenus(
    command,
    puzzles.map(({ menu }) => menu),
    settings,
  );
}
