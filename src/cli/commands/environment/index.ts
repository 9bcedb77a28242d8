// Declares the `environment` command, which the Python package starts. The work is in run.ts.
import { InvalidArgumentError } from "commander";
import type { Size } from "../../../core/util/geometry.ts";
import { wholeNumber } from "../../options/common.ts";
import { addNotes } from "../../options/help.ts";
import { commandWithSettings } from "../../options/settings.ts";
import type { EnvironmentOptions } from "./run.ts";

function size(text: string): Size {
  const sides = /^(\d{1,5})(?:x(\d{1,5}))?$/i.exec(text);
  if (!sides) throw new InvalidArgumentError("It must be two numbers, such as 9x7.");
  return { width: Number(sides[1]), height: Number(sides[2] ?? sides[1]) };
}

const { command, settings } = commandWithSettings("environment", "step a batch of games for the Python package");
addNotes(command, () => [
  "It reads binary messages from standard input, and answers on standard output. To use it, install the Python package and call gymnasium.make.",
]);

export const environmentCommand = command
  .option("--count <n>", "how many environments", wholeNumber(1), 1)
  .option("--levels <file>", "draw the levels from a file")
  .option("--max-steps <n>", "the most steps in an episode (default: by the puzzle and its size)", wholeNumber(1))
  .option("--pad-to <AxB>", "the size for which observations have room (default: the largest level's)", size)
  .option("--no-autoreset", "do not start the next episode on the step after an episode's end")
  .action(async (id: string, options: EnvironmentOptions) =>
    (await import("./run.ts")).runEnvironment(id, settings, options),
  );
