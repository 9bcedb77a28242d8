// Adds examples and notes to commander's help, and advice to its messages about a mistyped command line.
import type { Command } from "commander";
import { findPuzzle } from "../../puzzles/index.ts";
import { printableLines } from "../../system/printable.ts";
import { COMMAND, withoutPasswords, writeOutput } from "../io/output.ts";

/** Formats examples for the help. Each line is given without the leading `fivefold`. */
export const examples = (...lines: string[]): string =>
  ["\nExamples:", ...lines.map((line) => `  ${COMMAND} ${line}`)].join("\n");

/** Adds paragraphs to the end of a command's help, wrapped to the same width as its options. */
export function addNotes(command: Command, notes: () => readonly string[]): Command {
  return command.addHelpText("after", () => {
    const width = process.stdout.isTTY ? process.stdout.columns : 80;
    const help = command.createHelp();
    return notes()
      .map((note) => `\n${help.boxWrap(note, width)}`)
      .join("\n");
  });
}

function adviceFor(error: string, command: Command): string {
  const word = /unknown command '(\w+)'/.exec(error)?.[1];
  if (word && findPuzzle(word)) return `To play it: ${COMMAND} play ${word}`;
  if (error.includes("too many arguments") && command.getOptionValue("bot"))
    return `A bot's command goes in quotes: --bot "python3 bot.py"`;
  return `See ${COMMAND}${command.commands.length > 0 ? "" : ` ${command.name()}`} --help`;
}

/**
 * Makes a usage error look like Fivefold's other errors and end with advice. Commander then throws it instead of
 * exiting.
 */
export const withPlainErrors = (command: Command): Command =>
  command.exitOverride().configureOutput({
    writeOut: writeOutput,
    writeErr: (text) => process.stderr.write(printableLines(text)),
    outputError: (error, write) =>
      write(`${withoutPasswords(error).replace(/^error:/, "fivefold:")}${adviceFor(error, command)}\n`),
  });
