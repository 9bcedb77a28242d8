// Chooses the format in which a command writes levels, and writes content to `--out` or to standard output.
import { extname } from "node:path";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Format, Written } from "../../core/files/format.ts";
import { formatsOf } from "../../core/files/record-format.ts";
import { requireFormat } from "../../core/files/write.ts";
import { throwInputError } from "../../core/util/result.ts";
import { formatList, plural } from "../../core/util/text.ts";
import { printableLines } from "../../system/printable.ts";
import { descriptorOf, requireWritable, writeWholeFile } from "../../system/write-file.ts";
import { warn, writeOutput } from "./output.ts";

/** The options `--to`, which names a format, and `--out`, which names a file. */
export interface DestinationOptions {
  readonly to?: string;
  readonly out?: string;
}

/**
 * Returns the format that `--to` or the extension of `--out` names, or else the first candidate that can hold that many
 * levels.
 */
export function chooseFormat(
  puzzle: Puzzle,
  { to, out = "" }: DestinationOptions,
  levels: number,
  candidates = formatsOf(puzzle),
): Format {
  const holdsAllLevels = ({ holds }: Format) => levels === 1 || holds.includes("levels");
  const ending = extname(out).toLowerCase();
  const named = [...candidates, ...formatsOf(puzzle)].filter(({ fileName }) => ending && extname(fileName) === ending);
  const format = to
    ? requireFormat(puzzle, to)
    : ((named.length > 0 ? named : candidates).find(holdsAllLevels) ?? named[0]);
  if (holdsAllLevels(format)) return format;
  const suitable = candidates.filter(holdsAllLevels).map(({ id }) => id);
  return throwInputError(
    `${format.id} holds one level, not ${plural(levels, "level")}; give --to ${formatList([...new Set(suitable)], "or")}`,
  );
}

/** Writes to the file `out`, or without one to standard output. `format` names the content in messages. */
export function writeDestination(content: Written["content"], format: string, out: string | undefined): void {
  if (out) requireWritable(out);
  // `--out /dev/stdout` shares the stream, so that the content stays in order with whatever else is printed.
  if (out && descriptorOf(out) !== process.stdout.fd) {
    writeWholeFile(out, content);
    return;
  }
  const { isTTY } = process.stdout;
  if (isTTY && typeof content !== "string") throwInputError(`${format} is binary; give --out`);
  writeOutput(content);
  if (isTTY && typeof content === "string" && printableLines(content) !== content)
    warn("control characters are shown as \ufffd here; a file or a pipe gets the true text");
}
