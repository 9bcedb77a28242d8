// Parses a command line of X11-style options, such as `-sizex 4 -nocorners`, and formats the help for them.
import { attempt, type Result, throwInputError } from "../util/result.ts";
import { formatList, quote } from "../util/text.ts";
import { COMMON_OPTIONS } from "./common.ts";
import { xrm } from "./resources.ts";
import { EMPTY_SETUP, type LegacyCli, mergeSetup, type PlaySetup, type X11Option } from "./setup.ts";

/**
 * Lists all the options of a puzzle: those of its original program, the common ones, and `-xrm` if it has resources.
 */
export function optionsOf(legacyCli?: LegacyCli): X11Option[] {
  const options = [...(legacyCli?.options ?? []), ...COMMON_OPTIONS];
  return legacyCli?.resources ? [...options, xrm(options, legacyCli.resources)] : options;
}

/** Finds the option that a word names, ignoring case. As in any X Toolkit program, an unambiguous prefix is enough. */
function findOption(options: readonly X11Option[], word: string): X11Option | undefined {
  const wanted = word.replace(/^--?/, "").toLowerCase();
  const having = (test: (name: string) => boolean) =>
    options.filter(({ names }) => names.some((name) => test(name.toLowerCase())));
  const [exact] = having((name) => name === wanted);
  if (exact || word.startsWith("--")) return exact;
  const begun = having((name) => name.startsWith(wanted));
  const names = begun.map(({ names: [name] }) => `-${name}`);
  if (begun.length > 1) throwInputError(`${word} could be ${formatList(names, "or")}`);
  return begun[0] ?? throwInputError(`there is no option ${quote(word)} for this puzzle; -help lists them`);
}

/**
 * Returns the setup that the words ask for, and the words that are left over. A later option overrides an earlier one.
 * A word is left over if it has no dash, or if it has two dashes and is unknown.
 */
export function parseOptions(options: readonly X11Option[], words: readonly string[]): Result<[PlaySetup, string[]]> {
  return attempt(() => {
    let setup = EMPTY_SETUP;
    const left: string[] = [];
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      const option = /^-./.test(word) ? findOption(options, word) : undefined;
      if (!option) left.push(word);
      else {
        const value = option.argumentName
          ? (words[++index] ?? throwInputError(`${word} needs a ${option.argumentName}`))
          : "";
        const read = attempt(() => option.read(value));
        setup = mergeSetup(setup, read.ok ? read.value : throwInputError(`${word} ${read.problem.cause}`));
      }
    }
    return [setup, left];
  });
}

/** How an option is typed, and what it does. */
export type OptionUsage = readonly [string, string];

export const usageOfOption = ({ names, argumentName = "", help }: X11Option): OptionUsage => [
  `-${names.join(", -")} ${argumentName.toUpperCase()}`,
  help,
];

export function usageLines(usages: readonly OptionUsage[]): string[] {
  const width = Math.max(...usages.map(([typed]) => typed.length));
  return usages.map(([typed, help]) => `  ${typed.padEnd(width)}  ${help}`);
}
