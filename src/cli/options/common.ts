// The options that several commands share, and the parsers of their values.
import { Command, InvalidArgumentError, Option } from "commander";
import { PUZZLES } from "../../puzzles/index.ts";
import { acceptVariants } from "./variants.ts";

export const INPUT_HELP = "a file, - for standard input, or a spec, game ID or link itself";

/** Returns a parser for an option whose value is a whole number in that range. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const upper = most === Number.MAX_SAFE_INTEGER ? "up" : `to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number from ${least} ${upper}.`);
  };
}

export function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a positive number of seconds.");
}

/** The parser of an option that may be given several times. It collects the values. */
export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** Creates a command that takes levels from its inputs. */
export function readingCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .addOption(new Option("--puzzle <id>", "read the input as this puzzle").choices(PUZZLES.map(({ id }) => id)))
    .option("--level <n>", "take one level of a collection, counting from 1", wholeNumber(1))
    .option("--encoding <name>", "read the input in this text encoding, such as gbk or windows-1251");
}

/** Creates a command that prints something for each level of its inputs. */
export const reportingCommand = (name: string, description: string): Command =>
  acceptVariants(readingCommand(name, description))
    .argument("<input...>", INPUT_HELP)
    .option("--json", "print one JSON object a level");

/** Creates the `--jobs` option. `what` completes its help text, as in "levels to make". */
export const jobsOption = (what: string): Option =>
  new Option("--jobs <n>", `how many ${what} side by side (default: one a core)`).argParser(wholeNumber(1, 1024));

/** Creates a command that runs a search on each level of its inputs. */
export const searchingCommand = (name: string, description: string): Command =>
  reportingCommand(name, description)
    .option("--time-limit <seconds>", "the most time for one level", seconds, 10)
    .option("--memory <megabytes>", "the most memory for one level's search", wholeNumber(16, 2 ** 20), 1024)
    .addOption(jobsOption("levels to work on"));
