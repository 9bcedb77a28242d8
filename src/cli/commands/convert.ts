import { statSync } from "node:fs";
import { collectionOf } from "../../core/files/format.ts";
import { writeFile } from "../../core/files/write.ts";
import { refuse } from "../../core/problem.ts";
import { listing } from "../../core/words.ts";
import { type InputOptions, openInput } from "../inputs.ts";
import { INPUT_HELP, readingCommand } from "../options.ts";
import { save, warn } from "../output.ts";

interface ConvertOptions extends InputOptions {
  readonly to: string;
  readonly out?: string;
}

function isSameFile(a: string, b: string): boolean {
  try {
    const [first, second] = [a, b].map((path) => statSync(path, { bigint: true }));
    return first.dev === second.dev && first.ino === second.ino;
  } catch {
    return false;
  }
}

async function run(argument: string, options: ConvertOptions): Promise<void> {
  const input = await openInput(argument, options);
  if (!input.ok) return;
  const { opened, levels } = input.value;
  const collection = collectionOf({ ...opened, entries: levels.map(({ entry }) => entry) });
  if (collection.games.length === 0) return;
  const written = writeFile(opened.puzzle, options.to, collection);
  if (!written.ok) refuse(`${opened.file}: ${written.problem.cause}`);

  const { content, dropped } = written.value;
  const lost = collection.games.length < opened.entries.length ? ["other levels", ...dropped] : dropped;
  if (options.out && lost.length > 0 && isSameFile(argument, options.out)) {
    refuse(`writing over ${options.out} would lose ${listing(lost)}; choose another file`);
  }
  if (!options.out && typeof content !== "string" && process.stdout.isTTY)
    refuse(`${options.to} is binary; give --out`);
  if (dropped.length > 0) warn(`${opened.file}: converting to ${options.to} drops ${listing(dropped)}`);
  if (options.out) await save(options.out, content);
  else process.stdout.write(content);
}

export const convert = readingCommand("convert", "write a game or a collection in another format")
  .argument("<input>", INPUT_HELP)
  .requiredOption("--to <format>", "fivefold, or one of the puzzle's own formats; a wrong one lists them")
  .option("--out <file>", "write to a file instead of standard output")
  .action(run);
