import { accessSync, constants, existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { writeFileSync } from "atomically";
import { refuse } from "../../core/problem.ts";
import { codeOf } from "../../system/errors.ts";

/** Tells the user of a damaged file, in a sentence without its capital and full stop. */
export type Reporter = (text: string) => void;

export function readIfThere(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** Replacing a file whole would also replace a device or a read-only file, and make a folder that was only mistyped. */
export function checkWritable(path: string, name: string): void {
  accessSync(dirname(resolve(path)), constants.W_OK);
  const info = statSync(path, { throwIfNoEntry: false });
  if (!info) return;
  if (!info.isFile()) refuse(`${name} is not a plain file`);
  if ((info.mode & 0o222) === 0) refuse(`${name} is read-only`);
  accessSync(path, constants.W_OK);
}

/** Call it under the file's lock. One temporary name is then enough, and what kills leave behind cannot pile up. */
export function replaceWhole(path: string, text: string): void {
  writeFileSync(path, text, { tmpCreate: (final) => `${final}.fivefold-tmp` });
}

/** Moves a damaged file to a name that no other has, and says so. Call it under the file's lock. */
export function setAside(path: string, cause: string, report: Reporter): void {
  let aside = `${path}.damaged`;
  for (let copy = 2; existsSync(aside); copy++) aside = `${path}.damaged-${copy}`;
  renameSync(path, aside);
  report(`${path} is damaged (${cause}), and has been set aside as ${aside}`);
}
