#!/usr/bin/env node
// The entry of the `fivefold` command. It registers the commands, parses the arguments, and turns an error into a
// message and an exit code. A command with a folder has its options in index.ts, and its work in files that most
// commands load only when they run, to keep the start of the program short.
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { problemOf } from "../core/util/result.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { analyse } from "./commands/analyse.ts";
import { convert } from "./commands/convert/index.ts";
import { exercise } from "./commands/exercise/index.ts";
import { generate } from "./commands/generate/index.ts";
import { hint } from "./commands/hint.ts";
import { mcp } from "./commands/mcp/index.ts";
import { play } from "./commands/play/index.ts";
import { render } from "./commands/render/index.ts";
import { review } from "./commands/review.ts";
import { scores } from "./commands/scores/index.ts";
import { serve } from "./commands/serve.ts";
import { show } from "./commands/show.ts";
import { solve } from "./commands/solve/index.ts";
import { optimise } from "./commands/solve/optimise.ts";
import { worker } from "./commands/worker.ts";
import { EXIT_BAD_INPUT, handleStreamErrors, reportErrors } from "./io/output.ts";
import { examples, withPlainErrors } from "./options/help.ts";
import { addSettingOptions } from "./options/settings.ts";

const GROUPS = {
  "Playing:": [serve, play, scores],
  "Asking the engine:": [show, solve, analyse, hint, review, optimise],
  "Making levels and files:": [generate, convert, render],
  "Exercising programs:": [exercise, worker, mcp],
};

const example = PUZZLES[0].id;
const program = withPlainErrors(new Command("fivefold").description(description).version(version))
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .addHelpText(
    "after",
    examples(
      `play ${example}`,
      "solve 6,24,66,86,164,212,386",
      `generate ${example} --grade hard --out level.json`,
      `exercise ${example} --bot "python3 bot.py" --bot builtin`,
    ),
  );
// `serve` is the default only if no command is named, so that a mistyped command is reported as unknown.
const [first] = process.argv.slice(2);
const namesNoCommand = first === undefined || first.startsWith("-");
for (const [heading, commands] of Object.entries(GROUPS)) {
  for (const command of commands)
    program.addCommand(withPlainErrors(command).helpGroup(heading), { isDefault: command === serve && namesNoCommand });
}
program.commandsGroup("Help:").helpCommand("help [command]", "print a command's options, as COMMAND --help does");
program.hook("preSubcommand", (_, command) => addSettingOptions(command, process.argv));

// A file that is still to be written, or a game that is being played, does not depend on standard output.
handleStreamErrors(() => first === play.name() || program.commands.some((command) => command.getOptionValue("out")));

program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  else reportErrors([problemOf(error)]);
});
