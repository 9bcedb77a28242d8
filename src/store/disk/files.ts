import { existsSync, readFileSync, renameSync } from "node:fs";
import { writeFileSync } from "atomically";
import { codeOf } from "./errors.ts";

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
