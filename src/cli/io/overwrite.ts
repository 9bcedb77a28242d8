// Guards a command's inputs against its own `--out`: writing over an input must keep all of it, or is refused.
import { fstatSync, statSync } from "node:fs";
import type { Written } from "../../core/files/format.ts";
import { throwInputError } from "../../core/util/result.ts";
import { formatList } from "../../core/util/text.ts";
import { rewriteLosses } from "../../system/rewrite-losses.ts";
import type { OpenedInput } from "./inputs.ts";

/**
 * Tells whether `out` is the same file as the input, by any path or link, or is the file that standard input comes
 * from.
 */
export function isInputFile(argument: string, out: string): boolean {
  try {
    const input = argument === "-" ? fstatSync(0, { bigint: true }) : statSync(argument, { bigint: true });
    const output = statSync(out, { bigint: true });
    return input.isFile() && input.dev === output.dev && input.ino === output.ino;
  } catch {
    // One of them is not a file.
    return false;
  }
}

/** Throws an input error if writing over the input `out` would lose anything. */
export function requireNoLosses(out: string, lost: readonly string[]): void {
  if (lost.length > 0)
    throwInputError(`writing over ${out} would lose ${formatList(lost)}; choose another file for --out`);
}

/** Lists what an input file would lose if it were replaced by `written`, which holds its chosen levels. */
export function lossesOf({ opened, levels, content }: OpenedInput, written: Written, format: string): string[] {
  const known = [
    ...(levels.length < opened.entries.length ? ["other levels"] : []),
    ...(levels.every(({ entry }) => entry.ok) ? [] : ["other levels that cannot be read"]),
    ...written.dropped,
  ];
  return known.length > 0 ? known : rewriteLosses(Buffer.from(content), opened, written.content, format);
}
