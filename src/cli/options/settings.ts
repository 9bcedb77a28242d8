// Turns the settings of a puzzle's menu into options of a command, such as `--size 9x7` or `--grade hard`.
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import type { Menu } from "../../core/contract/menu.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Setting, SettingValue } from "../../core/contract/settings.ts";
import { formatList } from "../../core/util/text.ts";
import { describeSettingRange, formatSettingValue } from "../../exerciser/protocol/briefing.ts";
import { findPuzzle, loadPuzzles, PUZZLES } from "../../puzzles/index.ts";
import { addNotes } from "./help.ts";

export const flagOf = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Parses a number. Other text is passed on unchanged, so that the setting can reject it with its own message. */
const numberIn = (text: string): SettingValue => (/^\d+$/.test(text) ? Number(text) : text);

/**
 * Returns the options for a setting, each with the parser of its value. `owners` is a prefix for the help text that
 * names the puzzles with this setting. It is empty if all have it.
 */
function optionsFor(setting: Setting, owners: string): [Option, (text: string) => SettingValue][] {
  const [flag, words] = [flagOf(setting.key), setting.label.toLowerCase()];
  const defaultText = `default: ${formatSettingValue(setting.of({}))}`;
  const described = `${owners}${words} (${setting.kind === "number" ? `${describeSettingRange(setting)}; ` : ""}${defaultText})`;
  if (setting.kind === "number") return [[new Option(`--${flag} <n>`, described), numberIn]];
  if (setting.kind === "toggle") {
    const off: [Option, () => SettingValue][] = flag.startsWith("no-")
      ? []
      : [[new Option(`--no-${flag}`, `${owners}without ${words}`), () => false]];
    return [[new Option(`--${flag}`, described), () => true], ...off];
  }
  const option = new Option(`--${flag} <choice>`, owners + words).default(setting.of({}));
  return [[setting.kind === "choice" ? option.choices(Object.keys(setting.options)) : option, String]];
}

function describeSize(pairs: readonly NonNullable<Menu["size"]>[]): string {
  const sizes = pairs.map(([a, b]) => `${a.label} by ${b.label}`.toLowerCase());
  if (pairs.length > 1) return [...new Set(sizes)].join(", or ");
  const [size] = pairs;
  const ranges = [...new Set(size.map(describeSettingRange))].join(", by ");
  return `${sizes[0]} (${ranges}; default: ${size.map((side) => side.of({})).join("x")})`;
}

function addMenus(command: Command, puzzles: readonly Puzzle[], values: Record<string, SettingValue>): void {
  const menus = puzzles.map(({ menu }) => menu);
  const ownersOf = ({ key }: Setting) => {
    const owners = puzzles.filter(({ menu }) => menu.settings.some((setting) => setting.key === key));
    return owners.length < puzzles.length ? `in ${formatList(owners.map(({ id }) => id))}: ` : "";
  };
  command.optionsGroup(puzzles.length > 1 ? "Settings (name a puzzle for more on its own):" : "Settings:");
  const pairs = menus.map(({ size }) => size).filter((size) => size !== undefined);
  const readSize = (text: string) => {
    const sides = /^(\d+)(?:[x×](\d+))?$/i.exec(text);
    if (!sides) throw new InvalidArgumentError("It must be two numbers, such as 9x7.");
    for (const size of pairs)
      Object.assign(values, { [size[0].key]: Number(sides[1]), [size[1].key]: Number(sides[2] ?? sides[1]) });
    return text;
  };
  const note = menus.length === 1 && menus[0].sizeNote ? `; ${menus[0].sizeNote}` : "";
  if (pairs.length > 0) command.option("--size <AxB>", describeSize(pairs) + note, readSize);
  const settings = menus.flatMap(({ size, settings }) =>
    settings.filter((setting) => !size?.some((side) => side === setting)),
  );
  for (const setting of new Map(settings.map((one) => [one.key, one])).values()) {
    for (const [option, read] of optionsFor(setting, ownersOf(setting))) {
      command.addOption(option).on(`option:${option.name()}`, (text: string) => {
        values[setting.key] = read(text);
      });
    }
  }
}

interface CommandSettings {
  readonly settings: Record<string, SettingValue>;
  /** The puzzle that the command line names, which the help then describes. */
  named?: Puzzle;
}

const settingsByCommand = new Map<Command, CommandSettings>();

/**
 * Creates a command that takes a puzzle and its settings. Parsing puts the given values into the returned `settings`.
 */
export function commandWithSettings(name: string, description: string, argument = "<puzzle>") {
  const command = new Command(name)
    .description(description)
    .addArgument(new Argument(argument, "which one").choices(PUZZLES.map(({ id }) => id)));
  const state: CommandSettings = { settings: {} };
  settingsByCommand.set(command, state);
  /** Adds notes to the help, which are shown when the command line names a puzzle. */
  const addPuzzleHelp = (notes: (puzzle: Puzzle) => string[]) =>
    addNotes(command, () => (state.named ? notes(state.named) : []));
  return { command, settings: state.settings, addPuzzleHelp };
}

/**
 * Adds the puzzles' settings as options, and must be called before the command parses its arguments. It is a separate
 * step because the puzzles have to be loaded for it, which other commands should not wait for.
 */
export async function addSettingOptions(command: Command, words: readonly string[]): Promise<void> {
  const state = settingsByCommand.get(command);
  if (!state) return;
  const named = [...new Set(words.filter(findPuzzle))];
  const puzzles = await loadPuzzles(named.length === 1 ? named[0] : undefined);
  if (named.length === 1) [state.named] = puzzles;
  addMenus(command, puzzles, state.settings);
}
