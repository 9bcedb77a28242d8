// File helpers that the disk store and score files share: reading a file that may be missing, checking that a path can
// be written, and moving a damaged file out of the way.
import { existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { throwInputError } from "../../../core/util/result.ts";
import { errorCode } from "../../../system/errors.ts";
import { requireWritable } from "../../../system/write-file.ts";

/** Reports a damaged file to the user. The text is a sentence without its capital letter and full stop. */
export type DamageReporter = (text: string) => void;

export function readFileIfExists(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/**
 * Refuses a path that a running game should not write to. This is stricter than `requireWritable`: a pipe could make
 * the game wait for ever, and a missing folder is more likely mistyped than wanted.
 */
export function requireWritablePlainFile(path: string, name: string): void {
  if (!existsSync(dirname(resolve(path))))
    throwInputError(`${name} cannot be written: there is no such file or folder`);
  if (existsSync(path) && !statSync(path).isFile()) throwInputError(`${name} is not a plain file`);
  requireWritable(path, name);
}

/**
 * Renames a damaged file to an unused name that contains ".damaged", and reports it. Hold the file's lock to call it.
 */
export function moveDamagedFile(path: string, cause: string, report: DamageReporter): void {
  let newPath = `${path}.damaged`;
  for (let copy = 2; existsSync(newPath); copy++) newPath = `${path}.damaged-${copy}`;
  renameSync(path, newPath);
  report(`${path} is damaged (${cause}), and has been set aside as ${newPath}`);
}
