// Runs `convert`: it writes a game or a collection in another format, and warns about what that format cannot hold.
import { collectionOf } from "../../../core/files/format.ts";
import { writeFile } from "../../../core/files/write.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { formatList } from "../../../core/util/text.ts";
import { writeDestination } from "../../io/destination.ts";
import { type InputOptions, openInput } from "../../io/inputs.ts";
import { warn } from "../../io/output.ts";
import { isInputFile, lossesOf, requireNoLosses } from "../../io/overwrite.ts";

export interface ConvertOptions extends InputOptions {
  readonly to: string;
  readonly out?: string;
}

export async function runConvert(argument: string, options: ConvertOptions): Promise<void> {
  const input = await openInput(argument, options);
  if (!input.ok) return;
  const { opened, levels } = input.value;
  const collection = collectionOf({ ...opened, entries: levels.map(({ entry }) => entry) });
  if (collection.games.length === 0) return;
  const replaced = options.out && isInputFile(argument, options.out) ? options.out : undefined;
  // A file that is written over itself keeps its comments, which a copy for other programs leaves out.
  const withUnread = replaced ? collection.games : undefined;
  const written = writeFile(opened.puzzle, options.to, { ...collection, withUnread });
  if (!written.ok) throwInputError(`${opened.file}: ${written.problem.cause}`);

  const { content, dropped } = written.value;
  if (replaced) requireNoLosses(replaced, lossesOf(input.value, written.value, options.to));
  writeDestination(content, options.to, options.out);
  if (dropped.length > 0) warn(`${opened.file}: converting to ${options.to} drops ${formatList(dropped)}`);
}
