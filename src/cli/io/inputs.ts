// Reads an input of a command and recognises its puzzle. An input is a file, a folder, `-` for standard input, or the
// text of a level itself.
import { createReadStream, existsSync, statSync } from "node:fs";
import type { Values } from "../../core/contract/settings.ts";
import { describeEncoding } from "../../core/files/encoding.ts";
import { checkedPart } from "../../core/files/entries.ts";
import type { Entry } from "../../core/files/format.ts";
import { type Opened, openAnyFile, warningsAbout } from "../../core/files/open.ts";
import { FILE_TOO_LARGE } from "../../core/files/source.ts";
import { withVariants } from "../../core/game/variants.ts";
import { LIMITS } from "../../core/util/limits.ts";
import { attempt, type Problem, type Result, success } from "../../core/util/result.ts";
import { plural, shorten } from "../../core/util/text.ts";
import { findPuzzle, loadPuzzles } from "../../puzzles/index.ts";
import { describeSystemError } from "../../system/errors.ts";
import { COMMAND, reportErrors, reportWarnings } from "./output.ts";
import { readFolder } from "./read-folder.ts";

export interface InputOptions {
  readonly puzzle?: string;
  readonly level?: number;
  readonly encoding?: string;
  /** The variants of the rules by which every level is to be taken. */
  readonly variants?: Values;
  /**
   * Is set when the user will pick levels one by one. A long file is then not parsed to its end just to report errors.
   */
  readonly isBrowsed?: boolean;
}

export interface OpenedInput {
  readonly opened: Opened;
  readonly content: Uint8Array | string;
  /** The level that `--level` picks, or else all levels. */
  readonly levels: readonly { readonly number: number; readonly entry: Entry }[];
}

/**
 * Tells whether an argument is the text of a level. Specs, IDs, links and boards contain characters that are rare in
 * file names. Anything else counts as a file name, so that a mistyped name is reported as a missing file.
 */
const isText = (argument: string): boolean =>
  /^[\dx ]+ \d+$|^\d[^.]*[,:#]|[#?{|\n]/.test(argument) && !existsSync(argument);

export const nameOfInput = (argument: string): string =>
  argument === "-" ? "standard input" : isText(argument) ? shorten(argument.replace(/\s+/g, " ").trim(), 60) : argument;

async function contentOf(argument: string, file: string): Promise<Result<Uint8Array | string>> {
  if (isText(argument)) return success(argument);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (argument !== "-" && statSync(argument).isDirectory()) {
      const packed = attempt(() => readFolder(argument));
      return packed.ok ? packed : { ok: false, problem: { ...packed.problem, file } };
    }
    for await (const chunk of argument === "-"
      ? process.stdin
      : createReadStream(argument, { highWaterMark: 2 ** 20 })) {
      size += chunk.length;
      if (size > LIMITS.fileBytes) return { ok: false, problem: { file, cause: FILE_TOO_LARGE } };
      chunks.push(chunk);
    }
  } catch (error) {
    const advice = findPuzzle(argument) ? `. For a level of it: ${COMMAND} generate ${argument}` : "";
    return { ok: false, problem: { file, cause: describeSystemError(error) + advice } };
  }
  return success(Buffer.concat(chunks));
}

/** Reads an input as `openInput` does, but reports nothing. */
export async function readInput(
  argument: string,
  { puzzle, level, encoding, variants }: InputOptions,
): Promise<Result<OpenedInput>> {
  const file = nameOfInput(argument);
  const [content, puzzles] = await Promise.all([contentOf(argument, file), loadPuzzles(puzzle)]);
  if (!content.ok) return content;
  const opened = await openAnyFile(puzzles, content.value, file, { encoding });
  if (!opened.ok) return opened;
  const { entries } = opened.value;
  const changed = (entry: Entry): Entry =>
    entry.ok && variants ? { ...entry, value: withVariants(opened.value.puzzle, entry.value, variants) } : entry;
  const all = variants ? entries.map(changed) : entries;
  if (level !== undefined && level > all.length) {
    return { ok: false, problem: { file, cause: `there is no level ${level}; it has ${plural(all.length, "level")}` } };
  }
  return success({
    opened: variants ? { ...opened.value, entries: all } : opened.value,
    content: content.value,
    levels:
      level === undefined
        ? all.map((entry, index) => ({ number: index + 1, entry }))
        : [{ number: level, entry: all[level - 1] }],
  });
}

const withEncodingAdvice = ({ guessedEncoding }: Opened, warning: Problem): Problem =>
  guessedEncoding && warning.cause === describeEncoding(guessedEncoding)
    ? { ...warning, cause: `${warning.cause}; if that is wrong, give --encoding` }
    : warning;

/** Reads a file, `-` or the text itself, and reports whatever is wrong with it or with the chosen levels. */
export async function openInput(argument: string, options: InputOptions): Promise<Result<OpenedInput>> {
  const input = await readInput(argument, options);
  if (!input.ok) {
    reportErrors([input.problem]);
    return input;
  }
  const { opened } = input.value;
  const levels = options.isBrowsed ? checkedPart(input.value.levels) : input.value.levels;
  const [from = 0, to = Number.POSITIVE_INFINITY] = options.level
    ? [options.level - 1, options.level].map((index) => opened.entries[index]?.line)
    : [];
  const relevant = opened.warnings.filter(({ line = from }) => line >= from && line < to);
  reportWarnings([
    ...relevant.map((warning) => withEncodingAdvice(opened, warning)),
    ...levels.flatMap(({ entry }) => warningsAbout(opened, entry)),
  ]);
  reportErrors(levels.flatMap(({ entry }) => (entry.ok ? [] : entry.problem)));
  return input;
}
