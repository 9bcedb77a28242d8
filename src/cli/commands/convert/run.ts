// Runs `convert`: it writes a game or a collection in another format, and warns about what that format cannot hold.
// Several inputs are merged into one collection first.
import { collectionOf } from "../../../core/files/format.ts";
import { writeFile } from "../../../core/files/write.ts";
import { type Collection, creditsOf } from "../../../core/game/record.ts";
import { describeMerge, mergeCredits, mergeLevels } from "../../../core/solutions/merge.ts";
import { throwInputError } from "../../../core/util/result.ts";
import { formatList, plural } from "../../../core/util/text.ts";
import { writeDestination } from "../../io/destination.ts";
import { type InputOptions, type OpenedInput, openInput } from "../../io/inputs.ts";
import { warn } from "../../io/output.ts";
import { isInputFile, lossesOf, requireNoLosses } from "../../io/overwrite.ts";

export interface ConvertOptions extends InputOptions {
  readonly to: string;
  readonly out?: string;
  readonly keepAll?: boolean;
}

const chosenLevelsOf = ({ opened, levels }: OpenedInput): Collection =>
  collectionOf({ ...opened, entries: levels.map(({ entry }) => entry) });

/** Merges each later input into the first. `report` has a message for each input, and for each part that is left out. */
function mergeInputs([first, ...others]: readonly OpenedInput[], keepsAll = false) {
  const { puzzle } = first.opened;
  let collection = chosenLevelsOf(first);
  const report: string[] = [];
  let droppedCount = 0;
  for (const input of others) {
    const { file, puzzle: otherPuzzle } = input.opened;
    if (otherPuzzle !== puzzle)
      throwInputError(`${file} is of ${otherPuzzle.id}, so it cannot be merged with levels of ${puzzle.id}`);
    const incoming = chosenLevelsOf(input);
    const merged = mergeLevels(puzzle, collection.games, { ...incoming, file }, keepsAll);
    report.push(`${file}: ${describeMerge(merged, collection.games.length)}`);
    for (const { index, title } of merged.dropped) report.push(`level ${index + 1}: left out ${JSON.stringify(title)}`);
    if (merged.untimed > 0) report.push(`${file}: merging drops the time played in ${plural(merged.untimed, "game")}`);
    droppedCount += merged.dropped.length;
    // The collection keeps the first input's author, or lack of one. A later input's author is on its own levels.
    const { title, notes, verbatim } = mergeCredits(collection, creditsOf(incoming), "Merged with");
    const credit = !collection.author && incoming.author ? { notes: `Also credited to: ${incoming.author}` } : {};
    const heading = mergeCredits({ title, author: collection.author, notes, verbatim }, credit);
    collection = { ...heading, games: merged.games };
  }
  if (droppedCount > 0)
    report.push(`left out ${plural(droppedCount, "solution")} that others beat or equal; --keep-all keeps every one`);
  return { collection, report, droppedCount };
}

export async function runConvert(names: readonly string[], options: ConvertOptions): Promise<void> {
  const inputs: OpenedInput[] = [];
  for (const name of names) {
    const input = await openInput(name, options);
    if (input.ok) inputs.push(input.value);
  }
  // Without one of its inputs, the output would look complete and lack a whole file.
  if (inputs.length < names.length) return;
  const { collection, report, droppedCount } = mergeInputs(inputs, options.keepAll);
  if (collection.games.length === 0) return;
  const { out, to } = options;
  const replaced = inputs.find((_, index) => out && isInputFile(names[index], out));
  // A file that is written over itself keeps its comments, which a copy for other programs leaves out.
  const withUnread = replaced ? collection.games : undefined;
  const source = formatList(inputs.map(({ opened }) => opened.file));
  const written = writeFile(inputs[0].opened.puzzle, to, { ...collection, withUnread });
  if (!written.ok) throwInputError(`${source}: ${written.problem.cause}`);

  const { content, dropped } = written.value;
  if (replaced && out) {
    const lost = lossesOf(replaced, written.value, to);
    if (lost.length > 0 && droppedCount > 0) warn("--keep-all keeps the solutions that others beat or equal");
    requireNoLosses(out, lost);
  }
  writeDestination(content, to, out);
  for (const message of report) warn(message);
  if (dropped.length > 0) warn(`${source}: converting to ${to} drops ${formatList(dropped)}`);
}
