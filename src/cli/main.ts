#!/usr/bin/env node
// The entry of the `fivefold` command. It registers the commands, parses the arguments, and turns an error into a
// message and an exit code. A command with a folder has its options in index.ts, and its work in files that most
// commands load only when they run, to keep the start of the program short.
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { problemOf } from "../core/util/result.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { analyseCommand } from "./commands/analyse.ts";
import { convertCommand } from "./commands/convert/index.ts";
import { environmentCommand } from "./commands/environment/index.ts";
import { exerciseCommand } from "./commands/exercise/index.ts";
import { generateCommand } from "./commands/generate/index.ts";
import { hintCommand } from "./commands/hint.ts";
import { mcpCommand } from "./commands/mcp/index.ts";
import { playCommand } from "./commands/play/index.ts";
import { renderCommand } from "./commands/render/index.ts";
import { reviewCommand } from "./commands/review/index.ts";
import { scoresCommand } from "./commands/scores/index.ts";
import { serveCommand } from "./commands/serve.ts";
import { showCommand } from "./commands/show.ts";
import { solveCommand } from "./commands/solve/index.ts";
import { optimiseCommand } from "./commands/solve/optimise.ts";
import { verifyCommand } from "./commands/verify.ts";
import { workerCommand } from "./commands/worker.ts";
import { EXIT_BAD_INPUT, handleStreamErrors, reportErrors } from "./io/output.ts";
import { examples, withPlainErrors } from "./options/help.ts";
import { addSettingOptions } from "./options/settings.ts";
import { addVariantOptions } from "./options/variants.ts";

const GROUPS = {
  "Playing:": [serveCommand, playCommand, scoresCommand],
  "Asking the engine:": [
    showCommand,
    solveCommand,
    analyseCommand,
    hintCommand,
    reviewCommand,
    optimiseCommand,
    verifyCommand,
  ],
  "Making levels and files:": [generateCommand, convertCommand, renderCommand],
  "Exercising programs:": [exerciseCommand, workerCommand, mcpCommand, environmentCommand],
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
    program.addCommand(withPlainErrors(command).helpGroup(heading), {
      isDefault: command === serveCommand && namesNoCommand,
    });
}
program.commandsGroup("Help:").helpCommand("help [command]", "print a command's options, as COMMAND --help does");
program.hook("preSubcommand", (_, command) => addSettingOptions(command, process.argv));
program.hook("preSubcommand", (_, command) => addVariantOptions(command, process.argv));

// A file that is still to be written, or a game that is being played, does not depend on standard output.
handleStreamErrors(
  () => first === playCommand.name() || program.commands.some((command) => command.getOptionValue("out")),
);

program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  else reportErrors([problemOf(error)]);
});
