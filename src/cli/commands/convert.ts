// The `convert` command, which writes a game or a collection in another format.
import { collectionOf } from "../../core/files/format.ts";
import { writeFile } from "../../core/files/write.ts";
import { throwInputError } from "../../core/util/result.ts";
import { formatList } from "../../core/util/text.ts";
import { deliver } from "../io/destination.ts";
import { type InputOptions, openInput } from "../io/inputs.ts";
import { warn } from "../io/output.ts";
import { isInputFile, lossesOf, refuseLosses } from "../io/overwrite.ts";
import { INPUT_HELP, readingCommand } from "../options/common.ts";

interface ConvertOptions extends InputOptions {
  readonly to: string;
  readonly out?: string;
}

async function run(argument: string, options: ConvertOptions): Promise<void> {
  const input = await openInput(argument, options);
  if (!input.ok) return;
  const { opened, levels } = input.value;
  const collection = collectionOf({ ...opened, entries: levels.map(({ entry }) => entry) });
  if (collection.games.length === 0) return;
  const replaced = options.out && isInputFile(argument, options.out) ? options.out : undefined;
  // A file that is written over itself keeps its comments, which a copy for other programs leaves out.
  const whole = replaced ? collection.games : undefined;
  const written = writeFile(opened.puzzle, options.to, { ...collection, whole });
  if (!written.ok) throwInputError(`${opened.file}: ${written.problem.cause}`);

  const { content, dropped } = written.value;
  if (replaced) refuseLosses(replaced, lossesOf(input.value, written.value, options.to));
  deliver(content, options.to, options.out);
  if (dropped.length > 0) warn(`${opened.file}: converting to ${options.to} drops ${formatList(dropped)}`);
}

export const convert = readingCommand("convert", "write a game or a collection in another format")
  .argument("<input>", INPUT_HELP)
  .requiredOption("--to <format>", "fivefold, or one of the puzzle's own formats; a wrong one lists them")
  .option("--out <file>", "write to a file instead of standard output")
  .action(run);
