// Reads and updates a score file on disk, in the format of the original X11 programs.

import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { HighScore } from "../../../core/contract/scoring.ts";
import { decodeScoreFile, encodeScoreFile } from "../../../core/files/score-file.ts";
import { describeProblem, unwrap } from "../../../core/util/result.ts";
import { throwSystemError } from "../../../system/errors.ts";
import { withLock } from "../../../system/lock.ts";
import { followLinks, requireWritable, writeWholeFile } from "../../../system/write-file.ts";
import { type DamageReporter, moveDamagedFile, readFileIfExists } from "./files.ts";

/** A file that is missing or empty has no scores yet. */
function parseScoreFile(puzzle: Puzzle, path: string) {
  const bytes = readFileIfExists(path);
  return bytes?.length ? decodeScoreFile([puzzle], bytes, path) : { ok: true as const, value: [] };
}

/** Reads the scores. If the file is not this puzzle's score file, it throws an input error and changes nothing. */
export function readScoreFile(puzzle: Puzzle, path: string): HighScore[] {
  try {
    return unwrap(parseScoreFile(puzzle, path));
  } catch (error) {
    return throwSystemError(`${path} cannot be read`, error);
  }
}

/**
 * Adds the scores that beat those in the file, and returns the file's new scores. A damaged file is moved away first.
 */
export async function addToScoreFile(
  puzzle: Puzzle,
  path: string,
  scores: readonly HighScore[],
  report: DamageReporter,
) {
  requireWritable(path);
  const real = followLinks(path);
  return withLock(`${real}.fivefold-lock`, () => {
    const stored = parseScoreFile(puzzle, real);
    if (!stored.ok) moveDamagedFile(real, describeProblem({ ...stored.problem, file: undefined }), report);
    const text = encodeScoreFile(puzzle, [...(stored.ok ? stored.value : []), ...scores]);
    writeWholeFile(real, text, { name: path, isLocked: true });
    return unwrap(decodeScoreFile([puzzle], text));
  }).catch((error) => throwSystemError(`${path} cannot be written`, error));
}
