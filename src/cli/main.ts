#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { problemOf } from "../core/problem.ts";
import { analyse } from "./commands/analyse.ts";
import { convert } from "./commands/convert.ts";
import { exercise } from "./commands/exercise.ts";
import { generate } from "./commands/generate.ts";
import { hint } from "./commands/hint.ts";
import { mcp } from "./commands/mcp.ts";
import { optimise } from "./commands/optimise.ts";
import { play } from "./commands/play.ts";
import { render } from "./commands/render.ts";
import { review } from "./commands/review.ts";
import { scores } from "./commands/scores.ts";
import { serve } from "./commands/serve.ts";
import { show } from "./commands/show.ts";
import { solve } from "./commands/solve.ts";
import { worker } from "./commands/worker.ts";
import { BAD_INPUT, codeOf, reportErrors, withoutPasswords } from "./output.ts";
import { addSettingOptions } from "./setting-options.ts";

const program = new Command("fivefold").description(description).version(version).exitOverride();
const outputError = (text: string, write: (text: string) => void) => write(withoutPasswords(text));
program.configureOutput({ outputError });
// `serve` is the default only where no command is named, so that a mistyped one is reported as such.
const [first] = process.argv.slice(2);
const namesNone = first === undefined || first.startsWith("-");
for (const command of [
  serve,
  play,
  show,
  solve,
  analyse,
  hint,
  review,
  optimise,
  generate,
  exercise,
  worker,
  mcp,
  convert,
  render,
  scores,
]) {
  command.configureOutput({ outputError });
  program.addCommand(command.exitOverride(), { isDefault: command === serve && namesNone });
}
program.hook("preSubcommand", (_, command) => addSettingOptions(command, process.argv));

// A reader such as `head` may leave early. Only a file that is still to be written is then worth going on for.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") throw error;
  if (!program.commands.some((command) => command.getOptionValue("out"))) process.exit();
});

program.parseAsync().catch((error) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else reportErrors([problemOf(error)]);
});
